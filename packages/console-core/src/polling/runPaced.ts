import { throwIfAborted, wait } from './wait';

/** What `runPaced` takes. */
export interface PaceOptions {
  /** How many tasks may run at once. Defaults to 5. */
  readonly concurrency?: number;
  /** The least time between two starts, in milliseconds. Defaults to 500. */
  readonly pause?: number;
  /** Aborting it starts no more tasks, and fails the run. */
  readonly signal?: AbortSignal;
}

/** Runs a task for each item, in order and without flooding the server. One failure does not stop the rest. */
export async function runPaced<Item, Result>(
  items: readonly Item[],
  task: (item: Item, signal?: AbortSignal) => Promise<Result>,
  { concurrency = 5, pause = 500, signal }: PaceOptions = {},
): Promise<PromiseSettledResult<Result>[]> {
  const results: Promise<Result>[] = [];
  const running = new Set<Promise<unknown>>();

  for (const item of items) {
    if (results.length > 0) await wait(pause, signal);
    while (running.size >= Math.max(1, concurrency)) await Promise.race(running);
    throwIfAborted(signal);

    const result = (async () => task(item, signal))();
    const settled: Promise<unknown> = Promise.allSettled([result]).then(() => running.delete(settled));
    results.push(result);
    running.add(settled);
  }
  const settled = await Promise.allSettled(results);
  throwIfAborted(signal);
  return settled;
}
