import type Sqlite from 'better-sqlite3';
import type { Collection, WriteResult } from '../engine';
import { newRecord, updatesFor, type Identified } from '../incoming';
import { createRecordStore } from './changeRecords';

/** Run it inside an immediate transaction, which orders it among all writers. */
export function writeBatch(
  sqlite: Sqlite.Database,
  collection: Collection,
  incoming: readonly Identified[],
  now: Date,
  importId: string | null,
): WriteResult {
  const store = createRecordStore(sqlite, collection);
  const updatesIn = updatesFor(collection);

  const last = sqlite
    .prepare<[], { last_seq: number; created_at: number }>(
      'SELECT * FROM ledger ORDER BY first_seq DESC LIMIT 1',
    )
    .get();
  const firstSeq = (last?.last_seq ?? 0) + 1;
  const time = Math.max(now.getTime(), last?.created_at ?? 0);
  const createdAt = new Date(time).toISOString();

  let [added, updated] = [0, 0];
  for (const record of incoming) {
    if (store.add(firstSeq + added, newRecord(record, createdAt))) added++;
    else if (store.change({ id: record.id, values: updatesIn(record.values) })) updated++;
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
