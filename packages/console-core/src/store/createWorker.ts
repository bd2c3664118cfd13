import { createStore, type Store, type WritableStore } from './createStore';

interface Worker<State> extends WritableStore<State> {
  /** Stops the work and starts it again, if anyone is listening. */
  readonly restart: () => void;
}

/**
 * A store whose work goes on only while it has a subscriber. `work` is called afresh each time, and takes up from
 * the state. It must not fail, except by the abort.
 */
export function createWorker<State>(
  initial: State,
  work: (signal: AbortSignal) => Promise<unknown>,
): Worker<State> {
  const store = createStore(initial);
  let subscribers = 0;
  let controller: AbortController | undefined;

  function restart(): void {
    controller?.abort();
    if (subscribers === 0) return;
    const { signal } = (controller = new AbortController());
    void work(signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
  }

  const subscribe: Store<State>['subscribe'] = (listener) => {
    const unsubscribe = store.subscribe(listener);
    if (++subscribers === 1) restart();
    return () => {
      unsubscribe();
      if (--subscribers === 0) restart();
    };
  };
  return { ...store, subscribe, restart };
}
