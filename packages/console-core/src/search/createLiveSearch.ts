import { ConsoleError } from '../client/ConsoleError';
import type { Client } from '../client/createClient';
import type { Source } from '../contract/defineSource';
import { hasEnded, liveEndpoints, type SearchJob } from '../contract/jobs';
import { poll } from '../polling/poll';
import { throwIfAborted } from '../polling/wait';
import type { Store } from '../store/createStore';
import { createWorker } from '../store/createWorker';
import { printQuestion, type SearchQuestion } from './searchQuestion';

/** How a live search stands. */
export interface LiveSearchState {
  /** Null until the server has taken it on. */
  readonly job: SearchJob | null;
  /** It could not be started, or a check has failed. An engine's failure is in the job. */
  readonly error: ConsoleError | null;
}

/** A job on the server. It starts with the first subscriber, once, and is polled while it has one. */
export interface LiveSearch extends Store<LiveSearchState> {
  /** Starts a new job for the same question. */
  readonly restart: () => void;
}

const POLL_INTERVAL = 5000;

/** Creates a live search. Read its results with `searchRecords` and the job's id. */
export function createLiveSearch(client: Client, source: Source, question: SearchQuestion): LiveSearch {
  const { start, status } = liveEndpoints(source);
  let started: Promise<SearchJob> | null = null;

  const worker = createWorker<LiveSearchState>({ job: null, error: null }, async (signal) => {
    if (worker.getSnapshot().error) return;
    const show = (job: SearchJob) => worker.set({ job, error: null });
    try {
      // Not aborted with a pause, or resuming would start a second job.
      started ??= client.call(start, printQuestion(source, question));
      const job = worker.getSnapshot().job ?? (await started);
      throwIfAborted(signal);
      show(job);
      if (hasEnded(job.status)) return;
      await poll(() => client.call(status, { id: job.id }, { signal }), {
        interval: POLL_INTERVAL,
        until: (polled) => hasEnded(polled.status),
        onValue: show,
        signal,
      });
    } catch (error) {
      if (signal.aborted || !(error instanceof ConsoleError)) throw error;
      worker.set({ ...worker.getSnapshot(), error });
    }
  });

  return {
    getSnapshot: worker.getSnapshot,
    subscribe: worker.subscribe,
    restart() {
      started = null;
      worker.set({ job: null, error: null });
      worker.restart();
    },
  };
}

/** Why a live search has nothing to show, if that is so. Without results, a failed engine must not look like none. */
export function failureOf({ job, error }: LiveSearchState): ConsoleError | null {
  if (error || job?.status !== 'ERROR' || job.resultCount > 0) return error;
  return new ConsoleError('unknown', { problem: { code: 'errors.engines' } });
}

/** Follows a live search to its end. */
export async function endOf(live: LiveSearch, signal?: AbortSignal): Promise<SearchJob> {
  throwIfAborted(signal);
  const ended = new AbortController();
  return new Promise<SearchJob>((resolve, reject) => {
    function check() {
      const state = live.getSnapshot();
      const failure = failureOf(state);
      if (failure) reject(failure);
      else if (state.job && hasEnded(state.job.status)) resolve(state.job);
    }
    ended.signal.addEventListener('abort', live.subscribe(check));
    signal?.addEventListener('abort', () => reject(new ConsoleError('aborted')), { signal: ended.signal });
    check();
  }).finally(() => ended.abort());
}
