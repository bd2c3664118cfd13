import { limits, parseQuery } from '@spillwatch/console-core';
import type { Fields, Page, QueryNode, SearchInput } from '@spillwatch/console-core';
import { findHits, type Hit } from './findHits';

type Row = { readonly [field: string]: string | number | null };

/** The hits in a row's text fields, or null if the row does not match. */
type Matcher = (row: Row) => { readonly field: string; readonly hit: Hit }[] | null;

function matcherOf(node: QueryNode, fields: Fields): Matcher {
  if (node.type === 'all') return () => [];
  if (node.type === 'not') {
    const child = matcherOf(node.child, fields);
    return (row) => (child(row) ? null : []);
  }
  if ('children' in node) {
    const children = node.children.map((child) => matcherOf(child, fields));
    return (row) => {
      const matched = children.map((child) => child(row)).filter((hits) => hits !== null);
      return matched.length >= (node.type === 'and' ? children.length : 1) ? matched.flat() : null;
    };
  }
  const finders = Object.entries(fields)
    .filter(([name, field]) => (node.field === null ? field.default : name === node.field))
    .map(([field, { kind }]) => ({ field, find: findHits(node, kind) }));
  return (row) => {
    const hits = finders.flatMap(({ field, find }) =>
      row[field] == null ? [] : find(String(row[field])).map((hit) => ({ field, hit })),
    );
    return hits.length > 0 ? hits.filter(({ field }) => fields[field]?.kind === 'text') : null;
  };
}

function withMarkers(row: Row, match: Matcher): Row {
  const marked = { ...row };
  const markedFrom = new Map<string, number>();
  // From the end, so that a marker moves no position that is still to come.
  for (const { field, hit } of (match(row) ?? []).toSorted((a, b) => b.hit[0] - a.hit[0])) {
    const [start, end] = hit;
    if (end > (markedFrom.get(field) ?? Infinity)) continue;
    const text = String(marked[field]);
    marked[field] = `${text.slice(0, start)}<sw:h>${text.slice(start, end)}</sw:h>${text.slice(end)}`;
    markedFrom.set(field, start);
  }
  return marked;
}

function byOrder(order: string): (a: Row, b: Row) => number {
  const [field = '', direction] = order.split(',');
  return ({ [field]: a }, { [field]: b }) => {
    if (a == null || b == null) return Number(a == null) - Number(b == null);
    return (Number(a > b) - Number(a < b)) * (direction === 'desc' ? -1 : 1);
  };
}

/** Filters, sorts, pages and highlights rows in memory, much as the server does. */
export function searchRows(rows: readonly object[], declared: Fields, input: SearchInput): Page<Row> {
  const { query, page = 0, size = 10, sort: [order = 'createdAt,desc'] = [], highlight } = input;
  const fields: Fields = { id: { kind: 'keyword' }, createdAt: { kind: 'timestamp' }, ...declared };
  const parsed = parseQuery(query, fields);
  if (!parsed.ok) throw new TypeError(`The query "${query}" has a mistake: ${parsed.problem.code}.`);

  const match = matcherOf(parsed.tree, fields);
  const found = (rows as readonly Row[]).filter(match).sort(byOrder(order));
  const reachable = found.slice(0, limits.searchWindow);
  const content = reachable.slice(page * size, (page + 1) * size);
  return {
    content: highlight ? content.map((row) => withMarkers(row, match)) : content,
    totalElements: reachable.length,
    truncated: found.length > reachable.length,
  };
}
