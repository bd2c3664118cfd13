import type { Fields } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { FieldValue } from '../values/FieldValue';
import type { RecordPart } from './defineSourceView';

/** A cell or a detail entry: as its view has it, or else by its field's kind. */
export function renderPart<Row extends object>(
  { id, render }: RecordPart<Row>,
  row: Row,
  fields: Fields,
): ReactNode {
  return render ? render(row) : <FieldValue field={fields[id]} value={row[id as keyof Row]} />;
}
