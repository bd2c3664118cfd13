// These scripts run before anything is installed, so they are JavaScript, typed in comments.

import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a program of the repository or the system, in the repository's root.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').StdioOptions} [stdio]
 * @param {Record<string, string>} [variables] more environment variables
 * @returns {boolean} whether it succeeded
 */
export function run(command, args, stdio = 'inherit', variables = {}) {
  const env = {
    ...process.env,
    ...variables,
    PATH: join(root, 'node_modules', '.bin') + delimiter + process.env.PATH,
  };
  // Windows starts the .cmd files of npm only through a shell.
  return (
    spawnSync(command, args, { cwd: root, env, stdio, shell: process.platform === 'win32' }).status === 0
  );
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  process.stderr.write(`\n${message}\n`);
  process.exit(1);
}
