/** A clause that looks at values. Without a field it searches the source's default fields. */
export type QueryLeaf =
  /** A word, address, host, URL or phrase. Quotes leave no trace here. */
  | { readonly type: 'term'; readonly field: string | null; readonly text: string }
  /** `*` and `?` are wild unless a backslash stands before them. */
  | { readonly type: 'wildcard'; readonly field: string | null; readonly pattern: string }
  | {
      readonly type: 'fuzzy' | 'proximity';
      readonly field: string | null;
      readonly text: string;
      readonly distance: number;
    }
  /** A null bound is an open end. */
  | {
      readonly type: 'range';
      readonly field: string;
      readonly from: string | null;
      readonly to: string | null;
      readonly includeFrom: boolean;
      readonly includeTo: boolean;
    };

/** A parsed query. */
export type QueryNode =
  | QueryLeaf
  | { readonly type: 'all' }
  | { readonly type: 'not'; readonly child: QueryNode }
  | { readonly type: 'and' | 'or'; readonly children: readonly QueryNode[] };

/** The clause for one value, in a field or else in the default ones. */
export function term(field: string | null, text: string): QueryLeaf {
  return { type: 'term', field, text };
}

/** Joins clauses. The result is flat, so that one meaning has one tree. */
export function combine(type: 'and' | 'or', nodes: readonly QueryNode[]): QueryNode {
  const children = nodes
    .flatMap((node) => (node.type === type ? node.children : [node]))
    .filter((node) => type === 'or' || node.type !== 'all');
  if (children.length > 1) return { type, children };
  return children[0] ?? (type === 'and' ? { type: 'all' } : negate({ type: 'all' }));
}

/** The opposite of a clause. */
export function negate(node: QueryNode): QueryNode {
  return node.type === 'not' ? node.child : { type: 'not', child: node };
}

/** Every leaf of a query, and whether it stands under a NOT. */
export function leavesOf(node: QueryNode, negated = false): { leaf: QueryLeaf; negated: boolean }[] {
  if (node.type === 'all') return [];
  if (node.type === 'not') return leavesOf(node.child, !negated);
  if ('children' in node) return node.children.flatMap((child) => leavesOf(child, negated));
  return [{ leaf: node, negated }];
}
