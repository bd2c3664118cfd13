import { Menu } from '@spillwatch/console-widgets';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { Send, Settings2 } from 'lucide-react';
import { useState } from 'react';
import { expect, fn, userEvent, waitFor } from 'storybook/test';
import { consoleOf } from '../support/consoleOf';
import { Row } from '../support/layout';
import { withoutControls } from '../support/withoutControls';

const options = [
  { value: 'daily', label: 'Daily' },
  { value: 'weekly', label: 'Weekly' },
  { value: 'never', label: 'Never' },
];

const meta = {
  title: 'UI kit/Menu',
  component: Menu,
  args: { label: 'Settings', icon: Settings2, choices: [] },
  argTypes: withoutControls('icon', 'choices'),
  render: function Host(args) {
    const [value, onChange] = useState('daily');
    return (
      <Row>
        <span>Digest: {value}</span>
        <Menu {...args} choices={[{ label: 'Digest', value, options, onChange }]} />
      </Row>
    );
  },
} satisfies Meta<typeof Menu>;

export default meta;
type Story = StoryObj<typeof meta>;

export const Open: Story = {
  async play(story) {
    const page = await consoleOf(story);
    await page.press('Settings');
    await expect(await page.canvas.findByRole('menuitemradio', { checked: true })).toHaveTextContent('Daily');
  },
};

export const ChosenByKeyboard: Story = {
  tags: ['!autodocs'],
  async play(story) {
    const page = await consoleOf(story);
    const item = (name: string) => page.canvas.getByRole('menuitemradio', { name });
    await page.press('Settings');
    await waitFor(() => expect(item('Daily')).toHaveFocus());
    await userEvent.keyboard('{ArrowDown}');
    await waitFor(() => expect(item('Weekly')).toHaveFocus());
    await userEvent.keyboard('{Enter}');
    await page.expectText('Digest: weekly');
    await waitFor(() => expect(page.canvas.getByRole('button', { name: 'Settings' })).toHaveFocus());
  },
};

/** A list for a value makes checkboxes, and the menu stays open. */
export const Checkboxes: Story = {
  args: { showLabel: true },
  render: function Host(args) {
    const [value, setValue] = useState(['daily']);
    const onChange = (option: string) =>
      setValue(value.includes(option) ? value.filter((each) => each !== option) : [...value, option]);
    return <Menu {...args} choices={[{ label: 'Digests', value, options: options.slice(0, 2), onChange }]} />;
  },
  async play(story) {
    const page = await consoleOf(story);
    await page.press('Settings');
    await userEvent.click(await page.canvas.findByRole('menuitemcheckbox', { name: 'Weekly' }));
    await page.expectEach('[aria-checked="true"]', ['Daily', 'Weekly']);
    await userEvent.click(page.canvas.getByRole('menuitemcheckbox', { name: 'Daily' }));
    await page.expectEach('[aria-checked="true"]', ['Weekly']);
  },
};

const run = fn().mockName('run');

const commands = [
  {
    label: 'Send the digest',
    options: [
      { value: 'me', label: 'To me' },
      { value: 'team', label: 'To my team', disabled: true },
    ],
    onChange: (value: string) => void run(value),
  },
];

/** Options without a value are commands. Choosing one closes the menu, unless it is disabled. */
export const Commands: Story = {
  args: { label: 'Send', icon: Send, dropdown: true },
  render: (args) => <Menu {...args} choices={commands} />,
  async play(story) {
    const page = await consoleOf(story);
    await page.command('Send', 'To me');
    await waitFor(() => expect(page.canvas.queryByRole('menu')).toBeNull());
    await expect(page.canvas.getByRole('button', { name: 'Send' })).toHaveFocus();

    await page.command('Send', 'To my team');
    await expect(page.canvas.getByRole('menu')).toBeVisible();
    await expect(run.mock.calls).toEqual([['me']]);
  },
};

export const Disabled: Story = {
  args: { ...Commands.args, disabledReason: 'There is nothing to send' },
  render: Commands.render,
  async play(story) {
    const page = await consoleOf(story);
    await page.press('Send');
    const button = page.canvas.getByRole('button', { name: 'Send' });
    await expect(button).toHaveAttribute('aria-expanded', 'false');
    await expect(button).toHaveAccessibleDescription('There is nothing to send');
  },
};
