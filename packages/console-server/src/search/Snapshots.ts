import type { QueryNode, Sort, Source } from '@spillwatch/console-core';
import { ownersFor, withheldFrom, type Access } from './access';
import { EVERY_VALUE, type Filter, type IndexedRecord, type Summary } from './engine';
import { checkReads, type SearchIndex } from './SearchIndex';
import type { Walk, Walkers } from './Walker';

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
  /** Refuses what a walk would, and reads no record. */
  check(search: Omit<Snapshot, 'position'>, sort: readonly Sort[], access: Access): void;
  count(snapshot: Snapshot, access: Access): Promise<number>;
  /** For each value of a field, most frequent first. */
  countBy(snapshot: Snapshot, field: string, access: Access): Promise<Summary['top']>;
  /** In batches, and in the order of a search. */
  walk(snapshot: Snapshot, request: WalkRequest, access: Access): AsyncIterable<readonly IndexedRecord[]>;
  close(): Promise<void>;
}

/** Counts the matches, and with `by` each value of that field. Unlike a walk, it ends at the search deadline. */
export function summarizeAt(
  index: SearchIndex,
  { source, query, position }: Snapshot,
  access: Access,
  by?: string,
): Promise<Summary> {
  return index.summarize(source, query, { top: by, limit: EVERY_VALUE, until: String(position) }, access);
}

export function openSnapshots(walkers: Walkers, sources: readonly Source[], index: SearchIndex): Snapshots {
  function filterFor(
    { source, query }: Omit<Snapshot, 'position'>,
    sort: readonly Sort[],
    access: Access,
  ): Filter {
    checkReads(
      source,
      query,
      access,
      sort.map(({ field }) => field),
    );
    const { name, fields } = source;
    return {
      collection: { name, fields },
      query: index.seal(source, query),
      owners: ownersFor(source, access),
    };
  }

  return {
    async position() {
      const heads = await Promise.all(sources.map((source) => index.ledger.head(source)));
      return Math.max(...heads.map(Number));
    },
    check: (search, sort, access) => void filterFor(search, sort, access),
    count: async (snapshot, access) => (await summarizeAt(index, snapshot, access)).count,
    countBy: async (snapshot, field, access) => (await summarizeAt(index, snapshot, access, field)).top,

    async *walk(snapshot, { signal, ...walk }, access) {
      const { source } = snapshot;
      const expanded = await index.expand(source, snapshot.query, access);
      const query = await index.overlay.rewrite(source, expanded, access);
      const filter = filterFor({ ...snapshot, query }, walk.sort, access);
      const walker = walkers.borrow(signal);
      try {
        await walker.begin(filter, snapshot.position, walk);
        for (;;) {
          const records = await walker.next(filter.collection);
          if (records.length === 0) return;
          await index.giveWay();
          yield await index.overlay.apply(source, records.map(withheldFrom(source, access)), access);
        }
      } finally {
        walker.giveBack();
      }
    },

    close: () => walkers.close(),
  };
}
