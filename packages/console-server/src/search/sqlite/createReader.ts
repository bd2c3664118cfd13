import { limits, type Sort } from '@spillwatch/console-core';
import type Sqlite from 'better-sqlite3';
import { SCAN_SIZE, START, TOP_VALUES } from '../engine';
import type { Batch, Collection, Filter, Hits, IndexedRecord } from '../engine';
import type { ScanRequest, Slice, Span, Summary, SummaryRequest } from '../engine';
import { matchOf } from './plan';
import { planFilter } from './planFilter';
import { quoteName, tablesOf } from './tables';

export type Reader = {
  search(filter: Filter, slice: Slice): Hits;
  summarize(filter: Filter, request: SummaryRequest): Summary;
  scan(filter: Filter, request: ScanRequest): Batch;
};

/** Ties break by id. Last by `createdAt`, the sequence number does that, and lets FTS5 deliver rows in order. */
export function orderBy({ fields }: Collection, sort: readonly Sort[]): string {
  const bySequence = sort.at(-1)?.field === 'createdAt';
  const keys = sort.map(({ field, direction }, index) => {
    if (bySequence && index === sort.length - 1) return `t.rowid ${direction}`;
    return `r.${quoteName(field)} ${fields[field]?.kind === 'number' ? '' : 'COLLATE NOCASE'} ${direction} NULLS LAST`;
  });
  return (bySequence ? keys : [...keys, 'r.id']).join(', ');
}

/** Each read is one transaction, so that its total and its rows agree while an import runs. */
export function createReader(sqlite: Sqlite.Database): Reader {
  function prepare(filter: Filter, { after, until }: Span = {}) {
    const plan = planFilter(sqlite, filter);
    const { tokens, records } = tablesOf(filter.collection);
    const conditions = [
      plan.where ?? '1',
      ...(after === undefined ? [] : [`t.rowid > ${BigInt(after)}`]),
      ...(until === undefined ? [] : [`t.rowid <= ${BigInt(until)}`]),
    ];
    // CROSS JOIN makes SQLite start from FTS5.
    const from = (withColumns: boolean | undefined) =>
      `FROM ${tokens}(?) AS t ${withColumns ? `CROSS JOIN ${records} AS r ON r.seq = t.rowid` : ''} WHERE ${conditions.join(' AND ')}`;
    return {
      matching: from(plan.readsColumns),
      matchingRecords: from(true),
      all: <Row>(sql: string) =>
        sqlite.prepare<unknown[], Row>(sql).all(matchOf(plan), ...(plan.parameters ?? [])),
    };
  }

  function search(filter: Filter, { offset, size, sort }: Slice): Hits {
    const { matching, matchingRecords, all } = prepare(filter);
    const columns = Object.keys(filter.collection.fields).map((name) => `r.${quoteName(name)}`);
    const records = all<IndexedRecord>(
      `SELECT ${columns.join(', ')} ${matchingRecords} ORDER BY ${orderBy(filter.collection, sort)} LIMIT ${size} OFFSET ${offset}`,
    );
    const sawTheEnd = records.length < size && (records.length > 0 || offset === 0);
    const count = sawTheEnd
      ? offset + records.length
      : (all<{ count: number }>(
          `SELECT count(*) AS count FROM (SELECT 1 ${matching} LIMIT ${limits.searchWindow + 1})`,
        )[0]?.count ?? 0);
    return { records, total: Math.min(count, limits.searchWindow), truncated: count > limits.searchWindow };
  }

  function summarize(filter: Filter, { sum, top, limit = TOP_VALUES, ...span }: SummaryRequest): Summary {
    const { matching, matchingRecords, all } = prepare(filter, span);
    const [totals = { count: 0, sum: 0 }] = all<{ count: number; sum: number }>(
      `SELECT count(*) AS count, ${sum ? `total(r.${quoteName(sum)}) AS sum ${matchingRecords}` : `0 AS sum ${matching}`}`,
    );
    const frequent = (column: string) =>
      all<Summary['top'][number]>(
        `SELECT ${column} AS value, count(*) AS count ${matchingRecords} AND ${column} IS NOT NULL
         GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT ${limit}`,
      );
    return { ...totals, top: top ? frequent(`r.${quoteName(top)}`) : [] };
  }

  function scan(filter: Filter, { fields, size = SCAN_SIZE, after = START, until }: ScanRequest): Batch {
    const { matchingRecords, all } = prepare(filter, { after, until });
    const columns = (fields ?? Object.keys(filter.collection.fields)).map((name) => `r.${quoteName(name)}`);
    const rows = all<IndexedRecord>(
      `SELECT r.seq, ${columns.join(', ')} ${matchingRecords} ORDER BY t.rowid LIMIT ${size}`,
    );
    return {
      records: rows.map(({ seq: _seq, ...record }) => record),
      cursor: String(rows.at(-1)?.seq ?? after),
      more: rows.length === size,
    };
  }

  return {
    search: sqlite.transaction(search),
    summarize: sqlite.transaction(summarize),
    scan: sqlite.transaction(scan),
  };
}
