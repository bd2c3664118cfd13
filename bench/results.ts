import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { describeMachine } from './lib/describeMachine';
import type { JudgedRow } from './Row';

const FILE = new URL('results.json', import.meta.url);

/** Suites can run on different days and machines, so each has its own. */
interface SuiteResult extends ReturnType<typeof describeMachine> {
  readonly date: string;
  readonly seconds: number;
  readonly rows: readonly JudgedRow[];
}

type Results = Record<string, SuiteResult | undefined>;

const rounded = (_key: string, value: unknown) =>
  typeof value === 'number' ? Number(value.toFixed(3)) : value;

/** Replaces one suite's results, and keeps those of the other `suites`. */
export function saveResults(
  suite: string,
  rows: readonly JudgedRow[],
  seconds: number,
  suites: readonly string[],
): void {
  const results = existsSync(FILE) ? (JSON.parse(readFileSync(FILE, 'utf8')) as Results) : {};
  const date = new Date().toISOString().slice(0, 10);
  results[suite] = { date, seconds: Math.round(seconds), ...describeMachine(), rows };
  const ordered = Object.fromEntries(suites.map((name) => [name, results[name]]));
  writeFileSync(FILE, `${JSON.stringify(ordered, rounded, 2)}\n`);
}
