import { Badge } from '@spillwatch/console-widgets';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { consoleOf } from '../support/consoleOf';
import { Row } from '../support/layout';
import { countBackgrounds, tones } from './tones';

const meta = {
  title: 'UI kit/Badge',
  component: Badge,
  args: { tone: 'high', children: 'High Risk' },
} satisfies Meta<typeof Badge>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Single: Story = {
  play: async (story) => (await consoleOf(story)).expectText('High Risk'),
};

export const EveryTone: Story = {
  render: () => (
    <Row>
      {tones.map((tone) => (
        <Badge key={tone} tone={tone}>
          {tone}
        </Badge>
      ))}
      <Badge tone="high" emphasis>
        high, with emphasis
      </Badge>
    </Row>
  ),
  async play(story) {
    const { all } = await consoleOf(story);
    await expect(countBackgrounds(all('[data-part="badge"]'))).toBe(tones.length + 1);
  },
};
