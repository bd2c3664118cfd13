import { Button } from '@spillwatch/console-widgets';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Download } from 'lucide-react';
import { expect, fn } from 'storybook/test';
import { consoleOf } from '../support/consoleOf';
import { Row, Stack } from '../support/layout';
import { withoutControls } from '../support/withoutControls';

const meta = {
  title: 'UI kit/Button',
  component: Button,
  args: { children: 'Export', icon: Download, onClick: fn() },
  argTypes: withoutControls('icon'),
} satisfies Meta<typeof Button>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Primary: Story = {
  args: { variant: 'primary' },
  async play(story) {
    await (await consoleOf(story)).press('Export');
    await expect(story.args.onClick).toHaveBeenCalledTimes(1);
  },
};

export const EveryKind: Story = {
  render: (args) => (
    <Stack>
      {(['primary', 'secondary', 'quiet'] as const).map((variant) => (
        <Row key={variant}>
          {(['large', 'medium', 'small'] as const).map((size) => (
            <Button key={size} {...args} variant={variant} size={size} />
          ))}
          <Button variant={variant} icon={Download} aria-label="Export" />
          <Button {...args} variant={variant} disabled />
        </Row>
      ))}
    </Stack>
  ),
  async play(story) {
    const { canvas } = await consoleOf(story);
    await expect(canvas.getAllByRole('button', { name: 'Export' })).toHaveLength(15);
    await expect(canvas.getAllByTitle('Export')).toHaveLength(3);
  },
};
