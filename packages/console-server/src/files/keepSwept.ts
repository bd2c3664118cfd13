import type { LogFailure } from '../jobs/createJobRunner';
import type { ResultFiles } from './ResultFiles';

const SWEEP_EVERY = 2000;

/** Deletes the files of jobs that are gone, for as long as the server listens. */
export function keepSwept(
  results: ResultFiles,
  log: LogFailure,
): { start: () => void; stop: () => Promise<void> } {
  let timer: NodeJS.Timeout | undefined;
  let sweeping = Promise.resolve();
  function sweep(): void {
    sweeping = sweeping.then(() => results.sweep()).catch(log);
  }
  return {
    start() {
      timer = setInterval(sweep, SWEEP_EVERY).unref();
      sweep();
    },
    stop() {
      clearInterval(timer);
      return sweeping;
    },
  };
}
