import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { fail, root, run } from './run.js';

const library = (/** @type {string} */ name) => ({
  output: `packages/console-${name}/dist`,
  commands: [
    ['rollup', '--config', '--silent', '--environment', `TARGET:${name}`],
    ['tsc', '--project', `packages/console-${name}/tsconfig.build.json`],
    ['node', 'scripts/bundleTypes.js', name],
  ],
});

const targets = {
  product: {
    output: 'dist',
    commands: [
      ['rollup', '--config', '--silent', '--environment', 'TARGET:product'],
      ['vite', 'build', 'packages/console-app', '--logLevel', 'warn'],
      ['vite', 'build', 'packages/console-widgets', '--logLevel', 'warn'],
      ['node', 'scripts/compressApp.js'],
    ],
  },
  core: library('core'),
  widgets: library('widgets'),
};

const NOT_INPUT = /^(?:node_modules|dist|api|e2e|testing|fixtures)$|\.test\.tsx?$/;

/**
 * @param {string} folder
 * @returns {string[]}
 */
function filesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_INPUT.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)],
    );
}

/** @returns {string} */
function digestOfInputs() {
  const settings = [
    'package-lock.json',
    'rollup.config.js',
    'scripts/compressApp.js',
    'scripts/lib/rollupPlugins.js',
    'tsconfig.base.json',
  ].map((name) => join(root, name));
  const digest = createHash('sha256');
  for (const file of [...settings, ...filesIn(join(root, 'packages'))].filter(existsSync).sort()) {
    digest.update(relative(root, file)).update(readFileSync(file));
  }
  return digest.digest('hex');
}

/**
 * Builds what is out of date. It is silent otherwise, and never writes to standard output: `npx` runs it before each command.
 * @param {(keyof typeof targets)[]} names
 * @returns {void}
 */
export function ensureBuilt(...names) {
  const digest = digestOfInputs();
  for (const name of names) {
    const output = join(root, targets[name].output);
    const stamp = join(root, 'node_modules', '.cache', 'spillwatch', name);
    if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) continue;

    process.stderr.write(`Building the ${name}.\n`);
    for (const path of [stamp, output]) rmSync(path, { recursive: true, force: true });
    for (const [command = '', ...args] of targets[name].commands) {
      // Under a test runner's NODE_ENV, Vite would bundle React's development build.
      if (!run(command, args, ['ignore', 2, 2], { NODE_ENV: 'production' }))
        fail(`The ${name} could not be built.`);
    }
    mkdirSync(dirname(stamp), { recursive: true });
    writeFileSync(stamp, digest);
  }
}
