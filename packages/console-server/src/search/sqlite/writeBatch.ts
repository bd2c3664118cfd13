import type Sqlite from 'better-sqlite3';
import type { Collection, IncomingRecord, Values, WriteResult } from '../engine';
import { createTokenizer } from './createTokenizer';
import { quoteName, tablesOf } from './tables';

type Identified = IncomingRecord & { readonly id: string };

/** Run it inside an immediate transaction, which orders it among all writers. */
export function writeBatch(
  sqlite: Sqlite.Database,
  collection: Collection,
  incoming: readonly Identified[],
  now: Date,
): WriteResult {
  const tables = tablesOf(collection);
  const names = Object.keys(collection.fields);
  const updatable = names.filter((name) => collection.fields[name]?.updatable);
  const columns = `(seq, ${names.map(quoteName).join(', ')}) VALUES (?${', ?'.repeat(names.length)})`;
  const insert = sqlite.prepare(`INSERT INTO ${tables.records} ${columns} ON CONFLICT (id) DO NOTHING`);
  const replace = sqlite.prepare(`REPLACE INTO ${tables.records} ${columns}`);
  const find = sqlite.prepare<[string], Values & { seq: number }>(
    `SELECT * FROM ${tables.records} WHERE id = ?`,
  );
  const addTokens = sqlite.prepare(`INSERT INTO ${tables.tokens} (rowid, tokens) VALUES (?, ?)`);
  const dropTokens = sqlite.prepare(`DELETE FROM ${tables.tokens} WHERE rowid = ?`);
  const { tokenize, listed } = createTokenizer(collection);
  const toRow = (values: Values) => names.map((name) => values[name] ?? null);

  const last = sqlite
    .prepare<[], { last_seq: number; created_at: number }>(
      'SELECT * FROM ledger ORDER BY first_seq DESC LIMIT 1',
    )
    .get();
  const firstSeq = (last?.last_seq ?? 0) + 1;
  const time = Math.max(now.getTime(), last?.created_at ?? 0);
  const createdAt = new Date(time).toISOString();

  function add({ id, values, defaults }: Identified, seq: number): boolean {
    const record: Record<string, Values[string]> = { ...values, id, createdAt };
    for (const name in defaults) record[name] ??= defaults[name] ?? null;
    if (insert.run(seq, toRow(record)).changes === 0) return false;
    addTokens.run(BigInt(seq), tokenize(record));
    return true;
  }

  function update({ id, values }: Identified): boolean {
    const given = updatable.filter((name) => values[name] != null);
    const known = given.length > 0 ? find.get(id) : undefined;
    if (!known || given.every((name) => values[name] === known[name])) return false;

    const record = { ...known, ...Object.fromEntries(given.map((name) => [name, values[name] ?? null])) };
    replace.run(known.seq, toRow(record));
    const tokens = tokenize(record);
    if (tokens !== tokenize(known)) {
      dropTokens.run(BigInt(known.seq));
      addTokens.run(BigInt(known.seq), tokens);
    }
    return true;
  }

  let [added, updated] = [0, 0];
  for (const record of incoming) {
    if (add(record, firstSeq + added)) added++;
    else if (update(record)) updated++;
  }

  const list = sqlite.prepare(`INSERT OR IGNORE INTO ${tables.listed} VALUES (?)`);
  for (const token of [...listed].sort()) list.run(token);
  if (added > 0) {
    sqlite
      .prepare('INSERT INTO ledger VALUES (?, ?, ?, ?)')
      .run(firstSeq, firstSeq + added - 1, collection.name, time);
  }
  return { added, updated };
}
