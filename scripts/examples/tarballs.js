import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { libraries } from '../lib/libraries.js';
import { root } from '../lib/run.js';
import { complete } from './processes.js';

/**
 * Packs the built libraries into an empty folder, as `npm publish` would.
 * @param {string} folder
 * @returns {Promise<void>}
 */
export async function packLibraries(folder) {
  mkdirSync(folder, { recursive: true });
  const workspaces = Object.keys(libraries).map((name) => `--workspace=packages/console-${name}`);
  await complete(['npm', 'pack', ...workspaces, `--pack-destination=${folder}`], { cwd: root });
}

/**
 * @param {string} folder
 * @param {string} library a key of `libraries`
 * @returns {string}
 */
export function tarballOf(folder, library) {
  const file = readdirSync(folder).find((name) => name.startsWith(`spillwatch-console-${library}-`));
  if (!file) throw new Error(`${folder} has no tarball of the ${library}.`);
  return join(folder, file);
}

/**
 * Installs a project's dependencies, with tarballs in place of the published libraries. It changes none of its files.
 * @param {string} project
 * @param {string[]} specs the tarballs, and any versions to take in place of the project's own
 * @returns {Promise<void>}
 */
export async function install(project, specs) {
  // Their content changes while their version stays, so npm and Vite would keep the old copies.
  for (const stale of ['@spillwatch', 'example-sign-in', '.vite']) {
    rmSync(join(project, 'node_modules', stale), { recursive: true, force: true });
  }
  const flags = ['--no-save', '--no-package-lock', '--include=dev', '--no-audit', '--no-fund', '--prefix=.'];
  await complete(['npm', 'install', ...flags, ...specs], { cwd: project });
}
