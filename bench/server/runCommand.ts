import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { COMMAND } from '../lib/startServer';

export interface Cost {
  readonly seconds: number;
  /** Resident memory of the process and its children together, at its highest of ten looks a second. */
  readonly peakMegabytes: number;
  readonly output: string;
}

function residentBytes(pid: number | string): number {
  try {
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0) * 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + residentBytes(child), own);
  } catch {
    // It has just ended.
    return 0;
  }
}

/** Runs the built command to its end. */
export async function runCommand(args: readonly string[], input = ''): Promise<Cost> {
  const began = performance.now();
  const child = spawn(process.execPath, [COMMAND, ...args], { stdio: ['pipe', 'pipe', 'pipe'] });
  let [output, peak] = ['', 0];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += String(chunk)));
  child.stdin.end(input);
  const sampler = setInterval(() => (peak = Math.max(peak, residentBytes(child.pid ?? 0))), 100);
  await once(child, 'close').finally(() => clearInterval(sampler));
  if (child.exitCode !== 0) throw new Error(`spillwatch ${args[0]} failed:\n${output}`);
  if (peak === 0) throw new Error('The server benchmarks read memory from /proc, so they need Linux.');
  return { seconds: (performance.now() - began) / 1000, peakMegabytes: peak / 1e6, output };
}

/** A rate counts every row, so none may be refused, and hardly any may repeat another. */
export async function importFile(file: string, rows: number, flags: readonly string[]): Promise<Cost> {
  const cost = await runCommand(['import', 'account', file, ...flags]);
  const added = Number(/([\d,]+) added.* 0 bad/.exec(cost.output)?.[1]?.replaceAll(',', ''));
  if (!(added >= 0.999 * rows)) throw new Error(`Not all rows were stored:\n${cost.output}`);
  return cost;
}
