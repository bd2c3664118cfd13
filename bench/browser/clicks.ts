import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from 'playwright';
import { percentile } from '../lib/percentile';
import type { Row } from '../Row';
import { domainOf } from './accounts';
import { ours, peer, type App } from './apps';
import { rowsPainted, watchRows } from './watchRows';
import { withStage, type Stage } from './withStage';

/** The first search warms both apps up, and is not counted. */
const SEARCHES = 18;
const FIRST_ORDER = 'createdAt,desc';

/** Lets the effects and the hover of one click end before the next. */
const REST_MS = 60;

/** react-admin applies a typed filter once more after half a second, and then goes back to the first page. */
const DEBOUNCE_MS = 700;

interface Click {
  readonly on: (app: App) => string;
  /** What the list shows after it. */
  readonly shows: { readonly page: number; readonly sort: string };
}

/** The clicks after each new search. None leads to rows that were seen before, so no cache can answer. */
const CLICKS: Record<string, Click[]> = {
  'Page turn': [1, 2, 3, 4, 5, 6].map((page) => ({
    on: (app) => app.nextPage,
    shows: { page, sort: FIRST_ORDER },
  })),
  Sort: ['login', 'website', 'leakName'].flatMap((field) =>
    ['asc', 'desc'].map((direction) => ({
      on: (app) => app.sortButton(field),
      shows: { page: 0, sort: `${field},${direction}` },
    })),
  ),
};

async function timeClick(page: Page, selector: string, logins: string[]): Promise<number> {
  await page.locator(selector).hover();
  await page.evaluate(watchRows, logins);
  // By chance, so that clicks fall anywhere within a frame.
  await pause(REST_MS + Math.random() * 17);
  await page.mouse.down();
  await page.mouse.up();
  const { paintedAt, clickedAt } = await rowsPainted(page);
  await pause(REST_MS);
  return paintedAt - clickedAt;
}

async function search(page: Page, app: App, query: string, logins: string[]): Promise<void> {
  await page.evaluate(watchRows, logins);
  await page.locator(app.queryBox).fill(query);
  await page.keyboard.press('Enter');
  await rowsPainted(page);
}

async function compare(
  { newPage, loginsOf }: Stage,
  name: string,
  clicks: Click[],
  size: number,
): Promise<Row> {
  async function open(app: App) {
    const page = await newPage(app);
    await page.goto(app.pathOf(domainOf(SEARCHES), size));
    return { app, page, times: [] as number[] };
  }
  const sides = [await open(ours), await open(peer)] as const;

  let sort = FIRST_ORDER;
  for (let round = 0; round < SEARCHES; round++) {
    const query = domainOf(round);
    const firstPage = await loginsOf({ query, size, sort });
    for (const { app, page } of sides) await search(page, app, query, firstPage);
    await pause(DEBOUNCE_MS);
    for (const { on, shows } of clicks) {
      const logins = await loginsOf({ query, size, ...shows });
      for (const { app, page, times } of round % 2 ? sides : sides.toReversed()) {
        const time = await timeClick(page, on(app), logins);
        if (round > 0) times.push(time);
      }
      sort = shows.sort;
    }
  }
  for (const { page } of sides) await page.close();

  const [{ times: ourTimes }, { times: peerTimes }] = sides;
  const median = (times: number[]) => percentile(times, 50).toFixed();
  return {
    measure: `${name} at ${size} rows, p95`,
    unit: 'ms',
    ours: percentile(ourTimes, 95),
    peer: { name: peer.name, value: percentile(peerTimes, 95) },
    target: { ratio: 0.5, bound: 'at most' },
    note: `${ourTimes.length} clicks each, with medians of ${median(ourTimes)} and ${median(peerTimes)} ms.`,
  };
}

export function measureAt(size: number): Promise<Row[]> {
  return withStage([ours, peer], async (stage) => {
    const rows: Row[] = [];
    for (const [name, clicks] of Object.entries(CLICKS)) rows.push(await compare(stage, name, clicks, size));
    return rows;
  });
}
