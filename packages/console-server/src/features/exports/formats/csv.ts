import type { Table } from './Table';

/** Also after blanks, and in the full-width signs that Excel takes in East Asian locales. */
const OPENS_FORMULA = /^(?:[\t\r\n]|[\s\0]*[=+\-@＝＋－＠])/;
/** Where Excel splits at semicolons it ignores our quotes, so a cell can also begin after one, or on a new line. */
const INNER_CELL = /(?<=[;\r\n])[^;\r\n]+/g;
const CALLS_OUT = /^[\s"]*[=+\-@＝＋－＠][^(|!]*[(|!]/;

function neutralised(text: string): string {
  const inner = text.replace(INNER_CELL, (cell) => (CALLS_OUT.test(cell) ? `'${cell}` : cell));
  return OPENS_FORMULA.test(inner) ? `'${inner}` : inner;
}

/** An empty text is quoted, which tells it from a missing value. */
const quoted = (text: string) =>
  /[",\r\n]|^\s|\s$|^$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;

/** RFC 4180. */
export async function* csv({ columns, batches }: Table, forExcel: boolean): AsyncGenerator<string> {
  function cell(value: string | number | null | undefined): string {
    if (typeof value !== 'string') return String(value ?? '');
    return quoted(forExcel ? neutralised(value) : value);
  }
  yield `${forExcel ? '\uFEFF' : ''}${columns.join(',')}\r\n`;
  for await (const records of batches)
    yield records.map((record) => `${columns.map((name) => cell(record[name])).join(',')}\r\n`).join('');
}
