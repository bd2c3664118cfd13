import type { QueryNode, Source } from '@spillwatch/console-core';
import Sqlite from 'better-sqlite3';
import { ownersFor, withheldFrom, type Access } from '../access';
import { EVERY_VALUE, type Filter, type IndexedRecord, type Summary } from '../engine';
import { keyQuery } from '../keyedFields';
import type { SearchIndex } from '../SearchIndex';
import type { Walk } from './createWalker';
import { createWalkers } from './createWalkers';

/** The matches of a query among the records that were there at a position of the ledger. */
export interface Snapshot {
  readonly source: Source;
  readonly query: QueryNode;
  readonly position: number;
}

export type WalkRequest = Walk & { readonly signal?: AbortSignal };

/** Reads that the search window does not limit. Like those of `SearchIndex`, each takes the caller's access. */
export interface Snapshots {
  /** Where the ledger stands now. */
  position(): Promise<number>;
  count(snapshot: Snapshot, access: Access): Promise<number>;
  /** For each value of a field, most frequent first. */
  countBy(snapshot: Snapshot, field: string, access: Access): Promise<Summary['top']>;
  /** In batches, and in the order of a search. */
  walk(snapshot: Snapshot, request: WalkRequest, access: Access): AsyncIterable<readonly IndexedRecord[]>;
  close(): Promise<void>;
}

export function openSnapshots(file: string, index: SearchIndex): Snapshots {
  const sqlite = new Sqlite(file, { readonly: true, timeout: 60_000 });
  const walkers = createWalkers(file);
  const lookUp = (sql: string, ...values: unknown[]) =>
    sqlite
      .prepare<unknown[], number>(sql)
      .pluck()
      .get(...values);

  const isCurrent = ({ source, position }: Snapshot) =>
    !lookUp('SELECT 1 FROM ledger WHERE first_seq > ? AND source = ? LIMIT 1', position, source.name);

  async function filterFor({ source, query }: Snapshot, access: Access, orderedBy: readonly string[]) {
    const sort = orderedBy.map((field) => ({ field, direction: 'asc' as const }));
    await index.search(source, query, { offset: 0, size: 0, sort }, access);
    const { name, fields } = source;
    const keyed = keyQuery(query, fields, (text) => index.digestOf(text));
    return { collection: { name, fields }, query: keyed, owners: ownersFor(source, access) } satisfies Filter;
  }

  /** Mostly nothing has been added since, and then a search process can answer. */
  async function tally(snapshot: Snapshot, top: string | undefined, access: Access): Promise<Summary['top']> {
    if (isCurrent(snapshot)) {
      const all = await index.summarize(snapshot.source, snapshot.query, { top, limit: EVERY_VALUE }, access);
      if (isCurrent(snapshot)) return top ? all.top : [{ value: '', count: all.count }];
    }
    const filter = await filterFor(snapshot, access, top ? [top] : []);
    const walker = walkers.borrow();
    return walker.call('tally', filter, snapshot.position, top ?? null).finally(() => walker.giveBack());
  }

  return {
    position: async () => lookUp('SELECT last_seq FROM ledger ORDER BY first_seq DESC LIMIT 1') ?? 0,
    count: async (snapshot, access) => (await tally(snapshot, undefined, access))[0]?.count ?? 0,
    countBy: tally,

    async *walk(snapshot, { signal, ...walk }, access) {
      const sortedBy = walk.sort.map(({ field }) => field);
      const filter = await filterFor(snapshot, access, sortedBy);
      const walker = walkers.borrow(signal);
      try {
        await walker.call('begin', filter, snapshot.position, walk);
        for (;;) {
          const records = await walker.call('next', filter.collection);
          if (records.length === 0) return;
          yield records.map(withheldFrom(snapshot.source, access));
        }
      } finally {
        walker.giveBack();
      }
    },

    async close() {
      await walkers.close();
      sqlite.close();
    },
  };
}
