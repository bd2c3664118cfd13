import type { Fields } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { FieldValue } from '../values/FieldValue';
import type { Arrangement, RecordPart } from './defineSourceView';

/** Applies an arrangement to a view's items. A name that the view lacks gives what `fallback` makes of it. */
export function arrange<Item extends { readonly id: string }>(
  defaults: readonly Item[] = [],
  arrangement: Arrangement<Item, string> = defaults,
  fallback: (id: string) => Item[] = () => [],
): Item[] {
  return (typeof arrangement === 'function' ? arrangement(defaults) : arrangement).flatMap((entry) =>
    typeof entry === 'string' ? (defaults.find(({ id }) => id === entry) ?? fallback(entry)) : entry,
  );
}

export function renderPart<Row extends object>(
  { id, render }: RecordPart<Row>,
  row: Row,
  fields: Fields,
): ReactNode {
  return render ? render(row) : <FieldValue field={fields[id]} value={row[id as keyof Row]} />;
}
