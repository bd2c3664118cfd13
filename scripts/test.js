import { existsSync } from 'node:fs';
import { ensureBuilt } from './lib/ensureBuilt.js';
import { ensureInstalled } from './lib/ensureInstalled.js';
import { findChromium } from './lib/findChromium.js';
import { fail, run } from './lib/run.js';

const projects = ['core', 'server', 'widgets', 'app'].map(
  (name) => `packages/console-${name}/tsconfig.build.json`,
);

const checks = [
  ['prettier', '--check', '--log-level', 'warn', '.'],
  ['oxlint', '--type-aware', '--deny-warnings'],
  ...[
    ...projects,
    'tsconfig.json',
    'stories/tsconfig.json',
    'examples/tsconfig.json',
    'bench/tsconfig.json',
  ].map((project) => ['tsc', '--noEmit', '--project', project]),
  ['depcruise', 'packages', 'stories'],
  ['knip'],
  ['npm', 'run', '--silent', 'i18n:check'],
  ['node', 'scripts/checkApi.js'],
  ['node', 'scripts/checkSize.js'],
  ['vitest', 'run'],
  ['vitest', 'run', '--config', 'stories/vitest.config.ts'],
  ['playwright', 'test'],
];

/** @returns {Promise<void>} */
async function ensureChromium() {
  const { chromium } = await import('playwright');
  if (existsSync(findChromium() ?? chromium.executablePath())) return;
  if (!process.env.CHROMIUM && run('playwright', ['install', 'chromium'])) return;
  fail(
    'The browser tests need Chromium, and none was found or could be downloaded. Do one of these:\n' +
      '  sudo apt-get install chromium        (Debian; elsewhere, put chromium or google-chrome on the PATH)\n' +
      '  CHROMIUM=/path/to/chrome npm test',
  );
}

ensureInstalled();
await ensureChromium();
ensureBuilt('product', 'core', 'widgets');

const failed = checks.filter(([command = '', ...args]) => {
  process.stdout.write(`\n> ${[command, ...args].join(' ')}\n`);
  return !run(command, args);
});
if (failed.length > 0) fail(`Failed:\n${failed.map((check) => `  ${check.join(' ')}`).join('\n')}`);
process.stdout.write('\nEvery check passed.\n');
