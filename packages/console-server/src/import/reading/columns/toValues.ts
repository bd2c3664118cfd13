import type { ImportColumn, ReadRow } from '../types';
import type { Layout } from './ColumnMatcher';
import type { DateReader } from './DateReader';
import { parseNumber } from './parseNumber';

const placeholder =
  /^(#?n\/?a|n\.a\.|nan|null|nil|none|unknown|unbekannt|k\. ?a\.|\\n|[-–—?]+|0000-00-00.*)$/i;
const undecodable = /[\uFFFD\p{Cs}]/u;
const maxTypedLength = 100;

/** Turns a row's cells into values, or says why it is bad. No cell is quoted: any may be a shifted secret. */
export function toValues(
  layout: Layout,
  cells: readonly (string | undefined)[],
  dates: DateReader,
): ReadRow['values'] | string {
  const values: ReadRow['values'] = {};
  for (const { column, positions } of layout) {
    let text = '';
    for (const position of positions) text ||= tidy(cells[position] ?? '', column);
    if (undecodable.test(text)) {
      return `${column.field} holds a character that is damaged or in another encoding; try --encoding`;
    }
    if (text.includes('\0')) return `${column.field} holds a NUL character`;

    const value = text === '' ? null : convert(text, column, dates);
    if (value === null && column.required) return `${column.field} is empty`;
    if (value !== null && typeof value === 'object') return `${column.field} ${value.problem}`;
    values[column.field] = value;
  }
  return values;
}

function tidy(cell: string, column: ImportColumn): string {
  return column.exact ? cell : cell.trim();
}

function convert(
  given: string,
  column: ImportColumn,
  dates: DateReader,
): string | number | null | { problem: string } {
  if (column.kind === 'text') return given;
  if (given.length > maxTypedLength) return { problem: `is not a ${column.kind}` };
  // Full-width digits and no-break spaces become plain ones.
  const text = given.normalize('NFKC');
  if (placeholder.test(text)) return null;
  return column.kind === 'date' ? dates.read(text, column.field) : parseNumber(text, column);
}
