/** What the column of queries is called, the likeliest first. */
const TITLES = [
  'quer(?:y|ies)|keywords?|terms?',
  '(?:e-?)?mails?(?: ?address(?:es)?)?',
  'domains?|hosts?',
  'ips?',
  'urls?|websites?',
  'logins?|user ?names?',
  'address(?:es)?',
  'names?',
];

/** An address, a host or a URL. */
const isIndicator = (cell = '') => /^\S*\w[.@]\w\S*$/.test(cell) && !/^\d+\.\d+$/.test(cell);

/** In a single column, "mail server" is a query and no title. */
const titlePattern = (title: string, isAlone: boolean) =>
  new RegExp(isAlone ? `^(?:${title})$` : `(?:^|[ _])(?:${title})(?:$|[ _])`, 'i');

/** The queries of a table: the column that its header names, or that holds indicators, or else the first. Of a single row, every cell. */
export function queriesOfRows(rows: readonly (readonly string[])[]): string[] {
  const [first = [], ...rest] = rows;
  const cellsOf = (some: typeof rows, column: number) => some.map((row) => row[column] ?? '');
  const columns = [...Array(Math.max(0, ...rows.map(({ length }) => length))).keys()].filter((column) =>
    cellsOf(rows, column).some((cell) => cell !== ''),
  );
  const isAlone = columns.length === 1;
  const [titled] = first.some(isIndicator)
    ? []
    : TITLES.flatMap((title) =>
        columns.filter((column) => titlePattern(title, isAlone).test(first[column] ?? '')),
      );
  if (rest.length === 0) return titled === undefined ? [...first] : [];

  const holdsIndicators = (column: number) => {
    const filled = cellsOf(rest, column).filter((cell) => cell !== '');
    return filled.filter(isIndicator).length * 2 > filled.length;
  };
  // "Name" and "Address" can head people and streets.
  const isSure = titled !== undefined && !/name|address/i.test(first[titled] ?? '');
  const byContent = isAlone ? undefined : [titled ?? [], columns].flat().find(holdsIndicators);
  if (titled !== undefined && (isSure || byContent === undefined)) return cellsOf(rest, titled);
  if (byContent === undefined) return cellsOf(rows, columns[0] ?? 0);

  // Above the first indicator stand titles and headers.
  const cells = cellsOf(rows, byContent);
  return cells.slice(cells.findIndex(isIndicator));
}
