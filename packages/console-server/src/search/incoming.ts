// What each engine makes of a record that is written.

import type { Collection, IncomingRecord, Values } from './engine';

export type Identified = IncomingRecord & { readonly id: string };

export function newRecord({ id, values, defaults }: Identified, createdAt: string): Values {
  const record: Record<string, Values[string]> = { ...values, id, createdAt };
  for (const name in defaults) record[name] ??= defaults[name] ?? null;
  return record;
}

/** Gives the values that a known record takes. */
export function updatesFor({ fields }: Collection): (values: Values) => Values {
  const updatable = Object.keys(fields).filter((name) => fields[name]?.updatable);
  return (values) =>
    Object.fromEntries(updatable.flatMap((name) => (values[name] == null ? [] : [[name, values[name]]])));
}
