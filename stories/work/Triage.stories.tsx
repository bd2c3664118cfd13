import { AlertList } from '@spillwatch/console-widgets';
import type { Meta, StoryObj } from '@storybook/react-vite';
import { expect, userEvent, waitFor, within } from 'storybook/test';
import { keller } from '../data/accounts';
import { analyst, soc } from '../data/company';
import { hostileText } from '../data/hostileText';
import { daysAgo } from '../data/time';
import { notes } from '../data/work';
import type { ConsolePage } from '../support/consoleOf';
import { expectColumns, expectOnlyText } from '../support/screenStories';
import { checked } from '../support/widgetStories';
import { withoutControls } from '../support/withoutControls';

const meta = {
  title: 'Daily work/Triage',
  component: AlertList,
  argTypes: withoutControls('filter', 'defaultFilter'),
} satisfies Meta<typeof AlertList>;

export default meta;
type Story = StoryObj<typeof meta>;

const AT_FIRST = ['OPEN', 'IN_PROGRESS', 'FALSE_POSITIVE', 'OPEN'];

const expectStates = (page: ConsolePage, states: readonly string[]) =>
  expectColumns(page, { state: states.map((state) => page.t(`triage.states.${state}`)) });

async function preview(page: ConsolePage, row: number) {
  await waitFor(() => expect(page.all('tbody a')).not.toEqual([]));
  await userEvent.click(page.all('td[data-column="state"]')[row] ?? page.root);
  return within(await page.canvas.findByRole('region', { name: page.t('triage.preview') }));
}

/** A click on a row, or an arrow key, opens it beside the list. */
export const Preview: Story = checked(async (page) => {
  await preview(page, 0);
  await userEvent.keyboard('{ArrowDown}');
  await page.expectEach('[data-part="note"]', [notes[0]?.text ?? '']);
  await page.expectEach('[data-part="standing"]', [page.t('triage.assignedTo', { login: analyst.login })]);
});

export const ResolvedByKeyAndUndone: Story = checked(async (page) => {
  await preview(page, 0);
  await userEvent.keyboard('rr');
  await expectStates(page, ['RESOLVED', 'RESOLVED', 'FALSE_POSITIVE', 'OPEN']);
  await page.expectToast(page.t('triage.done.state', { count: 1, state: page.t('triage.states.RESOLVED') }));
  await userEvent.keyboard('zz');
  await expectStates(page, AT_FIRST);
  await page.expectToast(page.t('triage.undone'));
});

export const AssignedTogether: Story = checked(async (page) => {
  await page.fill({ 'triage.state': 'OPEN' });
  await page.expectCount(2);
  await page.tick('search.selectAll');
  await page.command(page.t('triage.assign'), soc.login);
  await page.expectToast(page.t('triage.done.assignee', { count: 2, assignee: soc.login }));
  await expectColumns(page, { state: [soc.login, soc.login] });
});

export const FilteredByDay: Story = {
  args: { defaultFilter: { from: daysAgo(0), to: daysAgo(0), unassigned: 'true' } },
  ...checked((page) => expectColumns(page, { body: [keller.login] })),
};

/** What is typed waits while another alert is looked at. */
export const Noted: Story = checked(async (page) => {
  await preview(page, 0);
  await page.fill({ 'triage.note': 'Reset by IT' });
  await preview(page, 1);
  await expect(await page.control('triage.note')).toHaveValue('');
  await preview(page, 0);
  await page.press(page.t('triage.addNote'));
  await page.expectEach('[data-part="note"]', ['Reset by IT']);
  await waitFor(async () => expect(await page.control('triage.note')).toHaveValue(''));
});

export const ChangeFailed: Story = checked(
  async (page) => {
    await preview(page, 0);
    await userEvent.keyboard('p');
    await page.expectToast(page.t('errors.server'));
    await expectStates(page, AT_FIRST);
  },
  { writes: 'failing' },
);

export const HostileText: Story = checked(
  async (page) => {
    await preview(page, 1);
    await page.expectEach('[data-part="note"]', [hostileText.markup]);
    await expectOnlyText(page);
  },
  { hostile: true },
);

/** The list is then the specified one, whatever the filter says. */
export const WithoutTheExtension: Story = {
  args: { defaultFilter: { state: 'RESOLVED' } },
  ...checked(
    async (page) => {
      await page.expectCount(4);
      await expect([
        page.columns().includes('state'),
        page.hasControl('triage.state'),
        page.all('[data-part="triage"]'),
      ]).toEqual([false, false, []]);
    },
    { withoutExtensions: true },
  ),
};
