import { fieldNamed, type Fields } from '../contract/field';
import { parseQuery } from './parseQuery';
import { printQuery } from './printQuery';
import { combine, negate, type QueryNode } from './tree';

function carry(node: QueryNode, from: Fields, to: Fields): QueryNode | null {
  if (node.type === 'all') return node;
  if (node.type === 'not') {
    const child = carry(node.child, from, to);
    return child && negate(child);
  }
  if ('children' in node) {
    const children = node.children.flatMap((child) => carry(child, from, to) ?? []);
    return children.length > 0 ? combine(node.type, children) : null;
  }
  if (node.field === null || fieldNamed(to, node.field)) return node;
  return node.type !== 'range' && fieldNamed(from, node.field)?.long ? { ...node, field: null } : null;
}

/**
 * A query for one source, put to another. What it asks of a long text it asks of the other's default fields, and
 * clauses on any other field that is missing there are left out.
 */
export function carryQuery(query: string, from: Fields, to: Fields): string {
  const parsed = parseQuery(query, from);
  if (!parsed.ok || parseQuery(query, to).ok) return query;
  return `(${printQuery(carry(parsed.tree, from, to) ?? { type: 'all' })})`;
}
