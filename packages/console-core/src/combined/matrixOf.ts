import type { Subquery } from '../contract/combinedEndpoints';
import { hasEnded } from '../contract/jobs';
import { problemOf, type SourceOutcome } from './outcomesOf';

/** One line of a combined search in one source. */
export interface MatrixCell {
  /** Which. */
  readonly subquery: Subquery;
  /** Only a cell that is `counted` has a count to rely on. */
  readonly state: 'searching' | 'failed' | 'unreadable' | 'counted';
  /** How its count differs from the last run's. Null where either is not known. */
  readonly change: number | null;
}

/** One line of a combined search in all its sources. */
export interface MatrixRow {
  /** The line. */
  readonly id: string;
  /** By the code of each source. */
  readonly cells: Readonly<Record<string, MatrixCell>>;
  /** Of its cells. */
  readonly total: number;
  /** A cell has failed, or none could be searched, so `total` says too little. */
  readonly incomplete: boolean;
  /** The results that its cells have gained since the last run. */
  readonly gained: number;
  /** Those that they have lost, as a positive number. */
  readonly lost: number;
  /** Some cell has a count of the last run. */
  readonly compared: boolean;
}

function cellOf({ source }: Pick<SourceOutcome, 'source'>, subquery: Subquery): MatrixCell {
  const { status, resultCount, previousCount } = subquery;
  if (!hasEnded(status)) return { subquery, state: 'searching', change: null };
  if (status === 'ERROR')
    return { subquery, state: problemOf(source, subquery) ? 'unreadable' : 'failed', change: null };
  return { subquery, state: 'counted', change: previousCount == null ? null : resultCount - previousCount };
}

/** A combined search by line, in the order of the lines. It needs the extension `matrix`, and is empty without it. */
export function matrixOf(outcomes: readonly Pick<SourceOutcome, 'source' | 'subqueries'>[]): MatrixRow[] {
  const lines = new Map<string, Record<string, MatrixCell>>();
  for (const outcome of outcomes) {
    for (const subquery of outcome.subqueries) {
      if (subquery.line)
        lines.set(subquery.line, {
          ...lines.get(subquery.line),
          [outcome.source.code]: cellOf(outcome, subquery),
        });
    }
  }
  return Array.from(lines, ([id, cells]) => {
    const all = Object.values(cells);
    const sum = (amount: (cell: MatrixCell) => number) =>
      all.reduce((total, cell) => total + Math.max(0, amount(cell)), 0);
    return {
      id,
      cells,
      total: sum(({ subquery }) => subquery.resultCount),
      incomplete:
        all.some(({ state }) => state === 'failed') || all.every(({ state }) => state === 'unreadable'),
      gained: sum(({ change }) => change ?? 0),
      lost: sum(({ change }) => -(change ?? 0)),
      compared: all.some(({ subquery }) => subquery.previousCount != null),
    };
  });
}
