import type Sqlite from 'better-sqlite3';
import type { Collection, IncomingRecord, Values, WriteResult } from '../engine';
import { createRecordStore } from './changeRecords';

/** Run it inside an immediate transaction, which orders it among all writers. */
export function writeBatch(
  sqlite: Sqlite.Database,
  collection: Collection,
  incoming: readonly (IncomingRecord & { readonly id: string })[],
  now: Date,
  importId: string | null,
): WriteResult {
  const store = createRecordStore(sqlite, collection);
  const updatable = Object.keys(collection.fields).filter((name) => collection.fields[name]?.updatable);
  const updatesIn = (values: Values) =>
    Object.fromEntries(updatable.flatMap((name) => (values[name] == null ? [] : [[name, values[name]]])));

  const last = sqlite
    .prepare<[], { last_seq: number; created_at: number }>(
      'SELECT * FROM ledger ORDER BY first_seq DESC LIMIT 1',
    )
    .get();
  const firstSeq = (last?.last_seq ?? 0) + 1;
  const time = Math.max(now.getTime(), last?.created_at ?? 0);
  const createdAt = new Date(time).toISOString();

  let [added, updated] = [0, 0];
  for (const { id, values, defaults } of incoming) {
    const record: Record<string, Values[string]> = { ...values, id, createdAt };
    for (const name in defaults) record[name] ??= defaults[name] ?? null;
    if (store.add(firstSeq + added, record)) added++;
    else if (store.change({ id, values: updatesIn(values) })) updated++;
  }

  store.finish();
  if (added > 0) {
    sqlite
      .prepare('INSERT INTO ledger VALUES (?, ?, ?, ?, ?)')
      .run(firstSeq, firstSeq + added - 1, collection.name, time, importId ?? `batch-${firstSeq}`);
  }
  if (importId !== null)
    sqlite.prepare('REPLACE INTO running_imports VALUES (?, ?)').run(importId, Date.now());
  return { added, updated };
}
