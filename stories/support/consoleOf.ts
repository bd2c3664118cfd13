import type { Translator } from '@spillwatch/console-widgets';
import { expect, userEvent, waitFor, within } from 'storybook/test';
import { switchesOf, type StoryFacts } from './setting';

interface ShownConsole {
  readonly root: HTMLElement;
  readonly translator: Translator;
}

/** The console on each canvas. */
export const shownConsoles = new WeakMap<HTMLElement, ShownConsole>();

function drive({ root, translator }: ShownConsole) {
  const canvas = within(root);
  const all = (selector: string) => [...root.querySelectorAll<HTMLElement>(selector)];
  const texts = (selector: string) => all(selector).map((element) => element.textContent);
  const cells = (column: string) => texts(`td[data-column="${column}"]`);

  const t: Translator['t'] = (key, values) => {
    const message = translator.t(key, values);
    // The widget would show the bare key too, and the two would agree.
    if (message === key) throw new Error(`There is no message "${key}".`);
    return message;
  };

  return {
    root,
    canvas,
    t,
    all,
    texts,
    cells,
    columns: () => all('th').map((header) => header.dataset.column),
    field: (id: string) => root.querySelector(`[data-field="${id}"] dd`),
    press: async (name: string) => userEvent.click(await canvas.findByRole('button', { name })),
    // A highlight splits a link's text.
    follow: async (text: string) =>
      userEvent.click(await canvas.findByRole('link', { name: (_, link) => link.textContent === text })),
    /** Presses a button of the open dialog. */
    answer: async (name: string) =>
      userEvent.click(within(await canvas.findByRole('dialog')).getByRole('button', { name })),
    async search(query: string) {
      const box = await canvas.findByRole('combobox', { name: t('search.query') });
      await userEvent.clear(box);
      await userEvent.type(box, `${query}{Enter}`);
    },
    expectText: (text: string) => waitFor(() => expect(root.textContent).toContain(text)),
    expectCount: (count: number) =>
      waitFor(() =>
        expect(all('[data-part="counter"]')[0]?.firstChild?.textContent).toBe(t('search.count', { count })),
      ),
    expectLogins: (accounts: readonly { readonly login: string }[]) =>
      waitFor(() => expect(cells('login')).toEqual(accounts.map(({ login }) => login))),
    /** The elements are as many as the parts, and each holds its part. */
    expectEach: (selector: string, parts: readonly string[]) =>
      waitFor(() =>
        expect(texts(selector)).toEqual(parts.map((part): unknown => expect.stringContaining(part))),
      ),
    expectTitle: async (name: string) => expect(await canvas.findByRole('heading', { name })).toBeVisible(),
    /** A failure is announced, can be retried, and does not read as an empty result. */
    async expectFailure(messageKey: string) {
      const alert = await canvas.findByRole('alert');
      await expect(alert.textContent).toContain(t(messageKey));
      await expect(within(alert).getByRole('button', { name: t('common.retry') })).toBeVisible();
      await expect(root.textContent).not.toContain(t('search.empty'));
    },
    /** Hostile values have made no element, and have not widened the page. */
    async expectHarmless() {
      await expect(all('img, b, a[href^="javascript"]')).toEqual([]);
      await expect(root.scrollWidth).toBeLessThanOrEqual(root.clientWidth);
    },
    /** At a phone's width nothing sticks out or is cut off sideways, and a table's first column stays readable. */
    async expectFitsPhone() {
      root.style.maxInlineSize = '375px';
      const boxes = [root, ...all('[data-part="table-scroller"], [data-part="results"], [data-part="card"]')];
      const overflowing = boxes.filter((box) => box.scrollWidth > box.clientWidth);
      const firstColumns = all('td:first-child:not([data-column="select"]), td[data-column="select"] + td');
      const squeezed = firstColumns.filter(({ offsetWidth }) => offsetWidth > 0 && offsetWidth < 100);
      root.style.maxInlineSize = '';
      await expect(
        [...overflowing, ...squeezed].map(({ dataset }) => dataset.part ?? dataset.column),
      ).toEqual([]);
    },
  };
}

/** What a `play` function drives. */
export type ConsolePage = ReturnType<typeof drive>;

/** Waits for a story's console, and drives it in whichever language the toolbar has chosen. */
export function consoleOf(story: StoryFacts): Promise<ConsolePage> {
  const { locale } = switchesOf(story);
  return waitFor(() => {
    const shown = shownConsoles.get(story.canvasElement);
    if (shown?.translator.language !== locale) throw new Error(`No console is shown in "${locale}".`);
    return drive(shown);
  });
}
