// `npm run bench [-- SUITE…]`: installs what the benchmarks need, and runs them.

import { ensureInstalled } from './lib/ensureInstalled.js';
import { fail, run } from './lib/run.js';

ensureInstalled();
ensureInstalled('bench');

if (!run('tsc', ['--noEmit', '--project', 'bench/peers'])) fail('The peers have type errors.');
if (!run('tsx', ['--conditions=spillwatch-source', 'bench/run.ts', ...process.argv.slice(2)]))
  fail('The benchmarks could not be run.');
