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

/** The queries of a table: the column that its header names, or that holds indicators, or else the first. Of a single row, every cell. */
export function queriesOfRows(rows: readonly (readonly string[])[]): string[] {
  const [first = [], ...rest] = rows;
  if (rest.length === 0) return [...first];

  const cellsOf = (some: typeof rows, column: number) => some.map((row) => row[column] ?? '');
  const columns = [...Array(Math.max(...rows.map(({ length }) => length))).keys()].filter((column) =>
    cellsOf(rows, column).some((cell) => cell !== ''),
  );
  const mostly = (column: number) => cellsOf(rest, column).filter(isIndicator).length * 2 > rest.length;
  const byContent = columns.find(mostly);

  // In a single column, "mail server" is a query and no title.
  const patternOf = (title: string) =>
    new RegExp(columns.length > 1 ? `(?:^|[ _])(?:${title})(?:$|[ _])` : `^(?:${title})$`, 'i');
  const titled = TITLES.flatMap((title) =>
    columns.filter((column) => patternOf(title).test(first[column] ?? '')),
  );
  if (titled[0] !== undefined && !first.some(isIndicator)) {
    const isVague =
      byContent !== undefined && /name|address/i.test(first[titled[0]] ?? '') && !mostly(titled[0]);
    return cellsOf(rest, isVague ? byContent : titled[0]);
  }
  const hasHeader = columns.length > 1 && byContent !== undefined && !isIndicator(first[byContent]);
  return cellsOf(hasHeader ? rest : rows, byContent ?? columns[0] ?? 0);
}
