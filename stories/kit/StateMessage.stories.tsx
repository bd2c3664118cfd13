import { Button, StateMessage } from '@spillwatch/console-widgets';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { BellOff } from 'lucide-react';
import { expect } from 'storybook/test';
import { consoleOf } from '../support/consoleOf';
import { withoutControls } from '../support/withoutControls';

const meta = {
  title: 'UI kit/StateMessage',
  component: StateMessage,
  args: { icon: BellOff, title: 'No alerts yet.', description: 'Watch a domain to hear of new findings.' },
  argTypes: withoutControls('icon', 'children'),
} satisfies Meta<typeof StateMessage>;

export default meta;
type Story = StoryObj<typeof meta>;

export const WithNextStep: Story = {
  render: (args) => (
    <StateMessage {...args}>
      <Button variant="primary">Watch a domain</Button>
    </StateMessage>
  ),
  async play(story) {
    const page = await consoleOf(story);
    await page.expectText(story.args.title);
    await expect(page.canvas.queryByRole('alert')).toBeNull();
  },
};
