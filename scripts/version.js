// The steps of `npm version`, which then commits and tags. --check comes before it has changed anything.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { atVersion, readManifests } from './lib/manifests.js';
import { fail, root, run } from './lib/run.js';

const version = process.env.npm_new_version ?? fail('Run this through "npm version".');

if (process.argv.includes('--check')) {
  if (!readFileSync(join(root, 'CHANGELOG.md'), 'utf8').includes(`\n## ${version}\n`))
    fail(`CHANGELOG.md has no section "## ${version}". Write and commit it first.`);
} else {
  for (const { path, manifest } of readManifests())
    writeFileSync(join(root, path), `${JSON.stringify(atVersion(manifest, version), null, 2)}\n`);
  const isDone =
    run('npm', ['install', '--package-lock-only', '--ignore-scripts', '--no-audit', '--no-fund']) &&
    run('npm', ['run', '--silent', 'fixture:release']) &&
    run('git', ['add', '--all']);
  if (!isDone) fail('The version could not be set. "git restore ." takes back what was changed.');
}
