import { useState } from 'react';
import { useEnvironment } from '../environment';

export interface Preference<Value extends string> {
  readonly value: Value;
  readonly options: readonly Value[];
  readonly set: (value: string) => void;
  /** Goes back to the default. */
  readonly reset: () => void;
}

/** A stored choice. The first option is the default, also where storage holds something unknown. */
export function usePreference<Value extends string>(
  key: string,
  options: readonly [Value, ...Value[]],
): Preference<Value> {
  const { storage } = useEnvironment();
  const [stored, setStored] = useState(() => storage.getItem(key));
  return {
    value: options.find((option) => option === stored) ?? options[0],
    options: [...new Set(options)],
    set(value) {
      storage.setItem(key, value);
      setStored(value);
    },
    reset() {
      storage.removeItem(key);
      setStored(null);
    },
  };
}
