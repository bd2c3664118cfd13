import type { Fields, QueryNode } from '@spillwatch/console-core';

export type TextRecord = Readonly<Record<string, string>>;

/** Turns a parsed query into a filter. A real portal might translate the tree for its own database instead. */
export function matcherFor(node: QueryNode, fields: Fields): (record: TextRecord) => boolean {
  switch (node.type) {
    case 'all':
      return () => true;
    case 'not': {
      const matches = matcherFor(node.child, fields);
      return (record) => !matches(record);
    }
    case 'and':
    case 'or': {
      const parts = node.children.map((child) => matcherFor(child, fields));
      return (record) => parts[node.type === 'and' ? 'every' : 'some']((matches) => matches(record));
    }
    case 'term': {
      const names = node.field ? [node.field] : Object.keys(fields).filter((name) => fields[name]?.default);
      return (record) => names.some((name) => record[name]?.toLowerCase().includes(node.text.toLowerCase()));
    }
    default:
      // The widget shows this. Matching nothing would look like an answer.
      throw new Error(`Tickets have no ${node.type} search. Use words, fields, AND, OR and NOT.`);
  }
}
