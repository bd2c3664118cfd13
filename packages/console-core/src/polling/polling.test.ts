import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { poll } from './poll';
import { runPaced } from './runPaced';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

test('a poll checks early, doubles, and settles at the interval', async () => {
  const times: number[] = [];
  const done = poll(async () => times.push(Date.now()), { interval: 3000, until: (count) => count === 6 });
  await vi.runAllTimersAsync();
  expect(await done).toBe(6);
  expect(times).toEqual([250, 750, 1750, 3750, 6750, 9750]);
});

test('a watch runs until it is aborted, and leaves no timer', async () => {
  const controller = new AbortController();
  const times: number[] = [];
  const ended = poll(async () => Date.now(), {
    interval: 60_000,
    signal: controller.signal,
    onValue: (time) => times.push(time),
  }).catch((error) => error);
  await vi.advanceTimersByTimeAsync(130_000);
  controller.abort();
  expect(await ended).toMatchObject({ code: 'aborted' });
  expect(times).toEqual([0, 60_000, 120_000]);
  expect(vi.getTimerCount()).toBe(0);
});

test('a failed check ends the poll with its error', async () => {
  const ended = poll(() => Promise.reject(new Error('down')), { interval: 1000, until: () => false }).catch(
    (error) => error,
  );
  await vi.runAllTimersAsync();
  expect(await ended).toMatchObject({ message: 'down' });
});

test('the queue starts tasks 500 ms apart, five at once, and survives a failure', async () => {
  const starts: number[] = [];
  const done = runPaced([0, 1, 2, 3, 4, 5, 6], async (item) => {
    starts.push(Date.now());
    await sleep(10_000);
    if (item === 1) throw new Error('failed');
    return item;
  });
  await vi.runAllTimersAsync();
  expect(starts).toEqual([0, 500, 1000, 1500, 2000, 10_000, 10_500]);
  expect((await done).map((result) => ('value' in result ? result.value : 'failed'))).toEqual([
    0,
    'failed',
    2,
    3,
    4,
    5,
    6,
  ]);
});

test('an aborted queue starts nothing more', async () => {
  const controller = new AbortController();
  const task = vi.fn(async () => {});
  const ended = runPaced([1, 2, 3, 4], task, { signal: controller.signal }).catch((error) => error);
  await vi.advanceTimersByTimeAsync(700);
  controller.abort();
  await vi.runAllTimersAsync();
  expect(await ended).toMatchObject({ code: 'aborted' });
  expect(task).toHaveBeenCalledTimes(2);
});
