import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root, run } from './run.js';

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/**
 * @param {string} file
 * @returns {Packages}
 */
function packagesIn(file) {
  /** @type {unknown} */
  const lock = JSON.parse(readFileSync(join(root, file), 'utf8'));
  return /** @type {{ packages: Packages }} */ (lock).packages;
}

/**
 * Installs only when what is there differs from the lock file, because the SQLite addon can take minutes to compile.
 * @param {string} [folder] a project of its own within the repository
 * @returns {void}
 */
export function ensureInstalled(folder = '.') {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`Spillwatch needs Node 20.19 or later. This is ${process.version}.`);

  const record = join(folder, 'node_modules/.package-lock.json');
  const installed = existsSync(join(root, record)) ? packagesIn(record) : null;
  const isCurrent = Object.entries(packagesIn(join(folder, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed?.[path]?.version === version,
  );
  if (installed && isCurrent) return;

  process.stderr.write(
    folder === '.'
      ? 'Installing dependencies. Where SQLite has to be compiled, this takes a few minutes.\n'
      : `Installing the dependencies of ${folder}.\n`,
  );
  // The flag overrides a setting that `npx` hands down, under which npm would install somewhere else.
  const args = [
    installed ? 'install' : 'ci',
    '--include=dev',
    '--no-audit',
    '--no-fund',
    `--prefix=${folder}`,
  ];
  if (!run('npm', args, ['ignore', 2, 2])) fail('The dependencies could not be installed.');
}
