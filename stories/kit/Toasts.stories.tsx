import { Button, useToast, type ToastKind } from '@spillwatch/console-widgets';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent } from 'storybook/test';
import { consoleOf } from '../support/consoleOf';

/** `useToast` gives a function that shows a message for a few seconds. */
const meta = {
  title: 'UI kit/Toasts',
  args: { kind: 'success', message: 'The ticket was opened.' },
  argTypes: { kind: { control: 'inline-radio', options: ['success', 'error'] } },
  parameters: { docs: { story: { inline: false, height: '160px' } } },
  render: function Trigger({ kind, message }) {
    const toast = useToast();
    return <Button onClick={() => toast(kind, message)}>Show the toast</Button>;
  },
  async play(story) {
    const page = await consoleOf(story);
    await page.press('Show the toast');
    const toast = await page.canvas.findByText(story.args.message);
    // Under the pointer it stays, for the accessibility check and the snapshot.
    await userEvent.hover(toast);
    await expect(toast.role).toBe(story.args.kind === 'error' ? 'alert' : null);
  },
} satisfies Meta<{ kind: ToastKind; message: string }>;

export default meta;
type Story = StoryObj<{ kind: ToastKind; message: string }>;

export const Success: Story = {};

export const Failure: Story = { args: { kind: 'error', message: 'The ticket could not be opened.' } };
