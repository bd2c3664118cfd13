import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';

/** @typedef {{ name?: string, version?: string, dependencies?: Record<string, string>, devDependencies?: Record<string, string>, peerDependencies?: Record<string, string> }} Manifest */

/** @returns {{ path: string, manifest: Manifest }[]} the root's, the workspaces' and the examples' */
export function readManifests() {
  const folders = ['packages', 'examples'].flatMap((parent) =>
    readdirSync(join(root, parent), { withFileTypes: true })
      .filter(
        (entry) =>
          entry.isDirectory() && readdirSync(join(root, parent, entry.name)).includes('package.json'),
      )
      .map(({ name }) => join(parent, name)),
  );
  return ['.', ...folders].map((folder) => {
    const path = join(folder, 'package.json');
    /** @type {unknown} */
    const manifest = JSON.parse(readFileSync(join(root, path), 'utf8'));
    return { path, manifest: /** @type {Manifest} */ (manifest) };
  });
}

/**
 * A manifest at a version, and so are the packages of ours that it needs. A range stays a range.
 * @param {Manifest} manifest
 * @param {string} version
 * @returns {Manifest}
 */
export function atVersion(manifest, version) {
  const changed = structuredClone(manifest);
  if (/^(?:spillwatch$|@spillwatch\/)/.test(changed.name ?? '')) changed.version = version;
  for (const needs of [
    changed.dependencies ?? {},
    changed.devDependencies ?? {},
    changed.peerDependencies ?? {},
  ]) {
    for (const [name, range] of Object.entries(needs))
      if (name.startsWith('@spillwatch/')) needs[name] = range.replace(/\d.*/, version);
  }
  return changed;
}
