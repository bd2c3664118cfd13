import type { Page } from 'playwright';
import type { Row } from '../Row';
import { DOMAINS, domainOf } from './accounts';
import { ours } from './apps';
import { withStage } from './withStage';

const [FEW, MANY] = [50, 500];

type Navigation = (page: Page, round: number) => Promise<void>;

const follow =
  (selector: string): Navigation =>
  (page) =>
    page.locator(`${selector}:visible`).first().click();

async function search(page: Page, round: number): Promise<void> {
  // Past the last domain, another spelling makes it another search.
  await page.locator(ours.queryBox).fill(`${round < DOMAINS ? '' : 'login:'}${domainOf(round)}`);
  await page.keyboard.press('Enter');
}

/** Ten, so that both readings are taken on the same screen. Each round searches for something new. */
const ROUND: Navigation[] = [
  search,
  follow(ours.nextPage),
  follow('td[data-column="login"] [data-part="link"]'),
  follow('[data-field="leakName"] a'),
  ...['dashboard', 'alerts', 'savedSearches', 'exports', 'reports'].map((entry) =>
    follow(`[data-entry="${entry}"]`),
  ),
  async (page) => {
    await page.getByRole('button', { name: 'Accounts', exact: true }).click();
    await page.locator('a[href^="/account/search"][data-nested]').click();
  },
];

/** Waits for the screen that a navigation leads to, with its data. */
async function navigate(page: Page, navigation: Navigation, round: number): Promise<void> {
  const left = page.url();
  await navigation(page, round);
  await page.waitForURL(({ href }) => href !== left);
  await page
    .locator('main :is([aria-busy="true"], output:has-text("Loading")):visible')
    .first()
    .waitFor({ state: 'detached' });
}

export function measure(): Promise<Row[]> {
  return withStage([ours], async ({ newPage }) => {
    const page = await newPage(ours);
    const devTools = await page.context().newCDPSession(page);
    await page.goto(ours.pathOf('acme.example', 10));

    let round = 0;
    async function weighAfter(navigations: number) {
      for (; round * ROUND.length < navigations; round++) {
        for (const navigation of ROUND) await navigate(page, navigation, round);
      }
      await devTools.send('HeapProfiler.collectGarbage');
      const { usedSize } = await devTools.send('Runtime.getHeapUsage');
      return { megabytes: usedSize / 1e6, ...(await devTools.send('Memory.getDOMCounters')) };
    }
    const [early, late] = [await weighAfter(FEW), await weighAfter(MANY)];
    return [
      {
        measure: `Heap after ${MANY} navigations`,
        unit: 'MB',
        ours: late.megabytes,
        peer: { name: `after ${FEW}`, value: early.megabytes },
        target: { ratio: 1.2, bound: 'at most' },
        note: `DOM nodes went from ${early.nodes} to ${late.nodes}, and listeners from ${early.jsEventListeners} to ${late.jsEventListeners}.`,
      },
    ];
  });
}
