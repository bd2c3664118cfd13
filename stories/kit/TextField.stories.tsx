import { TextField } from '@spillwatch/console-widgets';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, fn, userEvent } from 'storybook/test';
import { consoleOf } from '../support/consoleOf';

const meta = {
  title: 'UI kit/TextField',
  component: TextField,
  args: { label: 'Domain', placeholder: 'acme.example', onChange: fn() },
  decorators: [
    (Story) => (
      <div style={{ maxInlineSize: 360 }}>
        <Story />
      </div>
    ),
  ],
} satisfies Meta<typeof TextField>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Empty: Story = {
  async play(story) {
    await expect((await consoleOf(story)).canvas.getByLabelText('Domain')).toHaveValue('');
  },
};

export const Filled: Story = {
  tags: ['!autodocs'],
  async play(story) {
    const input = (await consoleOf(story)).canvas.getByLabelText('Domain');
    await userEvent.type(input, 'globex.example');
    await expect(input).toHaveValue('globex.example');
    await expect(story.args.onChange).toHaveBeenCalled();
  },
};

export const WithHint: Story = {
  args: { hint: 'Subdomains are included.' },
  async play(story) {
    const input = (await consoleOf(story)).canvas.getByLabelText('Domain');
    await expect(input).toHaveAccessibleDescription('Subdomains are included.');
    await expect(input).toBeValid();
  },
};

export const WithError: Story = {
  args: { ...WithHint.args, defaultValue: 'acme example', error: 'This is no domain.' },
  async play(story) {
    const input = (await consoleOf(story)).canvas.getByLabelText('Domain');
    await expect(input).toHaveAccessibleDescription('This is no domain. Subdomains are included.');
    await expect(input).toBeInvalid();
  },
};
