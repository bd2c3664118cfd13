import type { Field, Fields, QueryLeaf } from '@spillwatch/console-core';

/** The fields that a clause looks at. A field that the source lacks gives none, so the clause matches nothing. */
export function fieldsSearchedBy(leaf: QueryLeaf, fields: Fields): [name: string, field: Field][] {
  return Object.entries(fields).filter(([name, field]) =>
    leaf.field === null ? field.default && !field.secret : name === leaf.field,
  );
}
