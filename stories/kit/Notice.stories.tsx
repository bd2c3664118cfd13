import { Notice } from '@spillwatch/console-widgets';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Info } from 'lucide-react';
import { expect } from 'storybook/test';
import { consoleOf } from '../support/consoleOf';
import { Stack } from '../support/layout';
import { withoutControls } from '../support/withoutControls';
import { countBackgrounds, tones } from './tones';

const meta = {
  title: 'UI kit/Notice',
  component: Notice,
  args: { tone: 'low', icon: Info, children: 'An import is running. Results may be incomplete.' },
  argTypes: { ...withoutControls('icon'), children: { control: 'text' } },
} satisfies Meta<typeof Notice>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Single: Story = {
  async play(story) {
    const { canvas } = await consoleOf(story);
    await expect(canvas.getByRole('status')).toHaveTextContent('An import is running.');
  },
};

export const EveryTone: Story = {
  render: (args) => (
    <Stack>
      {tones.map((tone) => (
        <Notice key={tone} {...args} tone={tone} />
      ))}
    </Stack>
  ),
  async play(story) {
    const { canvas } = await consoleOf(story);
    await expect(countBackgrounds(canvas.getAllByRole('status'))).toBe(tones.length);
  },
};
