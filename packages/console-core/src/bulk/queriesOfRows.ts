import { isIndicator } from './cellShapes';

type Rows = readonly (readonly string[])[];
type CellTest = (cell: string) => boolean;

/** What the column of queries is called, the likeliest first. */
const TITLES = [
  'quer(?:y|ies)|keywords?|terms?',
  '(?:e-?)?mails?(?: ?address(?:es)?)?',
  'domains?|hosts?',
  'ips?',
  'urls?|websites?',
  'logins?|user ?names?',
  'address(?:es)?',
  '(?:credit )?cards?(?: ?numbers?)?',
  '(?:company|supplier|vendor)(?: names?)?|companies|suppliers|vendors',
  'names?',
];

/** These can head people and streets, so a column of indicators goes before them. */
const VAGUE_TITLE = /name|address|card|compan|supplier|vendor/i;

const filled = (cells: readonly string[]) => cells.filter((cell) => cell !== '');

const cellsOf = (rows: Rows, column: number) => rows.map((row) => row[column] ?? '');

/** In a single column, "mail server" is a query and no title. */
function titledColumns(row: readonly string[], isAlone: boolean): number[] {
  if (row.some(isIndicator)) return [];
  return TITLES.flatMap((title) => {
    const pattern = new RegExp(isAlone ? `^(?:${title})$` : `(?:^|[ _])(?:${title})(?:$|[ _])`, 'i');
    return [...row.keys()].filter((column) => pattern.test(row[column] ?? ''));
  });
}

/** Lines of one cell above a header are the sheet's own title. */
function withoutCaption(rows: Rows): Rows {
  const top = rows.findIndex((row) => filled(row).length > 1);
  const isCaption =
    top > 0 &&
    !rows.slice(0, top).flat().some(isIndicator) &&
    titledColumns(rows[top] ?? [], false).length > 0;
  return isCaption ? rows.slice(top) : rows;
}

/** The queries of a table: the column that the source is searched for, or that its header names, or that holds indicators, or else the first. Of a single row, every cell. */
export function queriesOfRows(table: Rows, isSought?: CellTest): string[] {
  const rows = withoutCaption(table);
  const [first = [], ...rest] = rows;
  const columns = [...Array(Math.max(0, ...rows.map(({ length }) => length))).keys()].filter(
    (column) => filled(cellsOf(rows, column)).length > 0,
  );
  const isAlone = columns.length === 1;
  const headed = titledColumns(first, isAlone);
  const [titled] = headed;
  if (rest.length === 0) return titled === undefined ? [...first] : [];

  function columnOf(fits: CellTest | undefined): string[] | undefined {
    if (!fits || isAlone) return undefined;
    const found = [...headed, ...columns].find((column) => {
      const cells = filled(cellsOf(rest, column));
      return cells.filter(fits).length * 2 > cells.length;
    });
    if (found === undefined) return undefined;
    if (headed.includes(found)) return cellsOf(rest, found);
    // Above the first that fits stand titles and headers.
    const cells = cellsOf(rows, found);
    return cells.slice(cells.findIndex(fits));
  }

  const named = titled === undefined ? undefined : cellsOf(rest, titled);
  const isSure = titled !== undefined && !VAGUE_TITLE.test(first[titled] ?? '');
  return (
    columnOf(isSought) ??
    (isSure ? undefined : columnOf(isIndicator)) ??
    named ??
    cellsOf(rows, columns[0] ?? 0)
  );
}
