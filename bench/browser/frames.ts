import { setTimeout as pause } from 'node:timers/promises';
import type { Locator } from 'playwright';
import { percentile } from '../lib/percentile';
import type { Row } from '../Row';
import { domainOf } from './accounts';
import { ours } from './apps';
import { recordFrames, type Recording } from './recordFrames';
import { withStage, type Stage } from './withStage';

const FRAME_MS = 1000 / 60;
const ROWS = 1000;
const PIXELS_A_SECOND = 3000;
const DRAGS = 6;
const MOVES_A_DRAG = 120;

async function pointOn(element: Locator, across = 0.5) {
  const box = await element.boundingBox();
  if (!box) throw new Error(`${element.toString()} is not on show.`);
  return { x: box.x + box.width * across, y: box.y + box.height / 2 };
}

async function scroll({ browser, newPage }: Stage): Promise<Recording> {
  const page = await newPage(ours);
  await page.goto(ours.pathOf(domainOf(0), ROWS), { waitUntil: 'networkidle' });
  const scroller = page.locator('[data-part="table-scroller"][data-virtual]');
  const distance = await scroller.evaluate(({ scrollHeight }) => scrollHeight);
  const point = await pointOn(scroller);
  const devTools = await page.context().newCDPSession(page);

  const recording = await recordFrames(browser, page, async () => {
    await devTools.send('Input.synthesizeScrollGesture', {
      ...point,
      yDistance: -distance,
      speed: PIXELS_A_SECOND,
      gestureSourceType: 'mouse',
    });
  });
  await page.locator(`tr[aria-rowindex="${ROWS + 1}"]`).waitFor();
  await page.close();
  return recording;
}

/** Two charts change places, again and again. */
async function drag({ browser, newPage }: Stage): Promise<Recording> {
  const page = await newPage(ours);
  await page.goto('/dashboard');
  await page.getByRole('button', { name: 'Customize' }).click();
  const tiles = page.locator('[data-group="charts"] [data-part="tile"]');
  const grip = tiles.first().locator('[data-part="move"]');
  await grip.waitFor();
  await page.waitForLoadState('networkidle');

  const recordings: Recording[] = [];
  for (let count = 0; count < DRAGS; count++) {
    await tiles.first().evaluate((tile) => tile.scrollIntoView({ block: 'center' }));
    const dragged = await tiles.first().getAttribute('data-widget');
    const [from, to] = [await pointOn(grip), await pointOn(tiles.nth(1), 0.8)];
    await page.mouse.move(from.x, from.y);
    recordings.push(
      await recordFrames(browser, page, async () => {
        await page.mouse.down();
        // The browser takes one step in each frame.
        await page.mouse.move(to.x, to.y, { steps: MOVES_A_DRAG });
        await page.mouse.up();
        await pause(100);
      }),
    );
    if ((await tiles.nth(1).getAttribute('data-widget')) !== dragged)
      throw new Error('The widget has not moved.');
  }
  await page.close();
  return {
    intervals: recordings.flatMap(({ intervals }) => intervals),
    tasks: recordings.flatMap(({ tasks }) => tasks),
  };
}

function rowsOf(name: string, { intervals, tasks }: Recording): Row[] {
  // Frames come at whole steps of the display's rate. Only the page's coarse clock makes them look otherwise.
  const steps = intervals.map((interval) => Math.round(interval / FRAME_MS));
  return [
    {
      measure: `${name}, p95 between frames`,
      unit: 'frames',
      ours: percentile(steps, 95),
      target: { value: 1, bound: 'at most' },
      note: `${steps.filter((step) => step > 1).length} of ${steps.length} frames came late.`,
    },
    {
      measure: `${name}, longest task`,
      unit: 'ms',
      ours: percentile(tasks, 100),
      target: { value: 50, bound: 'at most' },
    },
  ];
}

export function measure(): Promise<Row[]> {
  return withStage([ours], async (stage) => [
    ...rowsOf(`Scrolling ${ROWS} rows`, await scroll(stage)),
    ...rowsOf('Dragging a widget', await drag(stage)),
  ]);
}
