import type { JudgedRow } from './Row';

const HEADINGS = ['Measure', 'Ours', 'Beside', 'Ratio', 'Target', 'Verdict'];

const amount = (value: number, unit: string) =>
  `${value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 })} ${unit}`;
const times = (ratio: number) => `${ratio.toLocaleString('en', { maximumFractionDigits: 3 })}×`;

function cellsOf({ measure, unit, ours, peer, ratio, target, verdict }: JudgedRow): string[] {
  return [
    measure,
    amount(ours, unit),
    peer ? `${amount(peer.value, unit)} (${peer.name})` : '',
    ratio === undefined ? '' : times(ratio),
    target ? `${target.bound} ${'ratio' in target ? times(target.ratio) : amount(target.value, unit)}` : '',
    verdict ?? '',
  ];
}

/** A table in Markdown, with the rows' notes below it. */
export function formatTable(rows: readonly JudgedRow[]): string {
  const body = rows.map(cellsOf);
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...body.map((cells) => cells[column]?.length ?? 0)),
  );
  const lines = [HEADINGS, widths.map((width) => '-'.repeat(width)), ...body].map(
    (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`,
  );
  const notes = rows.flatMap(({ measure, note }) => (note ? `- ${measure}: ${note}` : []));
  return [...lines, '', ...notes].join('\n');
}
