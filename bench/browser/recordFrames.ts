import type { Browser, Page } from 'playwright';

const MARK = 'recording';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds, as `dur` is. */
  readonly ts: number;
  readonly dur?: number;
}

export interface Recording {
  /** From each frame to the next, in ms. */
  readonly intervals: number[];
  /** The tasks of the page's main thread, in ms. */
  readonly tasks: number[];
}

/** Runs in the page. */
function noteFrames(mark: string) {
  const times: number[] = [];
  let frame = requestAnimationFrame(function note(time) {
    times.push(time);
    frame = requestAnimationFrame(note);
  });
  performance.mark(mark);
  return {
    end() {
      cancelAnimationFrame(frame);
      return times.slice(1).map((time, index) => time - (times[index] ?? time));
    },
  };
}

export async function recordFrames(
  browser: Browser,
  page: Page,
  action: () => Promise<void>,
): Promise<Recording> {
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  const frames = await page.evaluateHandle(noteFrames, MARK);
  await action();
  const intervals = await frames.evaluate((noted) => noted.end());
  const { traceEvents } = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };

  // The mark tells which thread is the page's.
  const start = traceEvents.find(({ name }) => name === MARK);
  const tasks = traceEvents
    .filter(
      ({ name, pid, tid, ts }) =>
        name === 'RunTask' && pid === start?.pid && tid === start.tid && ts >= start.ts,
    )
    .map(({ dur = 0 }) => dur / 1000);
  return { intervals, tasks };
}
