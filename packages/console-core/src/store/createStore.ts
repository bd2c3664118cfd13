/** State that any framework can follow. A snapshot keeps its identity until the state changes. */
export interface Store<State> {
  /** The state at this moment. */
  readonly getSnapshot: () => State;
  /** Calls the listener after each change, until the returned function is called. */
  readonly subscribe: (listener: () => void) => () => void;
}

export interface WritableStore<State> extends Store<State> {
  readonly set: (state: State) => void;
}

export function createStore<State>(initial: State): WritableStore<State> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    getSnapshot: () => current,
    subscribe: (listener) => {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    set: (state) => {
      if (state === current) return;
      current = state;
      for (const listener of listeners) listener();
    },
  };
}
