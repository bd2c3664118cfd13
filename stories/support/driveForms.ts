import type { Translator } from '@spillwatch/console-widgets';
import { expect, userEvent, waitFor, within } from 'storybook/test';

/** Controls are named by the message key of their label. */
export interface FormDriver {
  readonly control: (label: string) => Promise<HTMLElement>;
  readonly hasControl: (label: string) => boolean;
  /** Replaces texts, and chooses options by their value. */
  readonly fill: (values: Readonly<Record<string, string>>) => Promise<void>;
  /** Clicks a checkbox or a radio button. */
  readonly tick: (label: string) => Promise<void>;
  readonly save: () => Promise<void>;
  /** Just these controls are invalid, each is described by its message, and the first has the focus. */
  readonly expectErrors: (messages: Readonly<Record<string, string>>) => Promise<void>;
}

const CONTROLS = { selector: 'input, select, textarea' };

export function driveForms(root: HTMLElement, t: Translator['t']): FormDriver {
  const canvas = within(root);
  const control = (label: string) => canvas.findByLabelText(t(label), CONTROLS);

  return {
    control,
    hasControl: (label) => canvas.queryByLabelText(t(label), CONTROLS) !== null,
    async fill(values) {
      for (const [label, value] of Object.entries(values)) {
        const element = await control(label);
        if (element instanceof HTMLSelectElement) {
          // Options may arrive after their control.
          await waitFor(() => expect([...element.options].map((option) => option.value)).toContain(value));
          await userEvent.selectOptions(element, value);
        } else {
          await userEvent.clear(element);
          if (value) await userEvent.paste(value);
        }
      }
    },
    tick: async (label) => userEvent.click(await control(label)),
    save: async () => userEvent.click(await canvas.findByRole('button', { name: t('forms.save') })),
    async expectErrors(messages) {
      const controls = await Promise.all(Object.keys(messages).map(control));
      await waitFor(() => expect([...root.querySelectorAll('[aria-invalid]')]).toEqual(controls));
      for (const [index, message] of Object.values(messages).entries())
        await expect(controls[index]).toHaveAccessibleDescription(expect.stringContaining(message));
      await waitFor(() => expect(controls[0]).toHaveFocus());
    },
  };
}
