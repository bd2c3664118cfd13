// Both servers refuse to run as root.

import { execFileSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { temporaryFolder } from '../examples/temporaryFolder.js';

const isRoot = process.getuid?.() === 0;
const nobody = (/** @type {string} */ flag) =>
  execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }).trim();

/**
 * A temporary folder that a server may write to.
 * @param {(folder: string) => void} fill
 * @returns {string}
 */
export function serverFolder(fill) {
  const folder = temporaryFolder();
  chmodSync(folder, 0o700);
  fill(folder);
  if (isRoot) execFileSync('chown', ['-R', `${nobody('-u')}:${nobody('-g')}`, folder]);
  return folder;
}

/**
 * @param {string[]} commandLine
 * @returns {string[]}
 */
export function unprivileged(commandLine) {
  if (!isRoot) return commandLine;
  return ['setpriv', `--reuid=${nobody('-u')}`, `--regid=${nobody('-g')}`, '--clear-groups', ...commandLine];
}
