import type { Source } from '@spillwatch/console-core';
import type { BadRow, ReadRow } from '../import/reading/types';
import { counted, note, printable, sayTable } from './terminal';

/** Names every bad row. Neighbours with the same fault share a line. */
export function reportBadRows(file: string, bad: readonly BadRow[]): void {
  let first: BadRow | undefined;
  for (const [index, row] of bad.entries()) {
    first ??= row;
    const next = bad[index + 1];
    if (next?.line === row.line + 1 && next.reason === row.reason) continue;
    note(
      `${file}: ${first === row ? `line ${row.line}` : `lines ${first.line}-${row.line}`} skipped: ${row.reason}`,
    );
    first = undefined;
  }
}

/** A terminal gets one line that keeps changing, and a log gets a new one every few seconds. */
export function createProgress(file: string, size: number): (rows: number, bytesRead: number) => void {
  const { isTTY } = process.stderr;
  let shownAt = Date.now();
  return (rows, bytesRead) => {
    if (Date.now() - shownAt < (isTTY ? 100 : 2000)) return;
    shownAt = Date.now();
    const share = size > 0 ? `${Math.min(100, Math.floor((bytesRead / size) * 100))}%, ` : '';
    const line = `${file}: ${share}${counted(rows, 'row')}`;
    if (isTTY) process.stderr.write(`\r\x1b[K${printable(line)}`);
    else note(line);
  };
}

/** Shows how the first rows were understood, without their secrets. */
export function previewRows({ fields }: Source, rows: readonly ReadRow[]): void {
  const shown = rows.slice(0, 5);
  const names = Object.keys(fields).filter((name) => shown.some(({ values }) => values[name] != null));
  const cell = (name: string, value: string | number | null | undefined) =>
    value == null ? '' : fields[name]?.secret ? '••••••••' : String(value).slice(0, 60).replaceAll('\n', ' ');
  sayTable(
    ['line', ...names],
    shown.map(({ line, values }) => [String(line), ...names.map((name) => cell(name, values[name]))]),
  );
}
