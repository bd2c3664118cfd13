// `npm run release`: publishes the three packages. Arguments, such as --dry-run or --tag, go to npm.

import { execFileSync } from 'node:child_process';
import { ensureBuilt } from './lib/ensureBuilt.js';
import { ensureInstalled } from './lib/ensureInstalled.js';
import { libraries } from './lib/libraries.js';
import { readManifests } from './lib/manifests.js';
import { fail, root, run } from './lib/run.js';

const git = (/** @type {string[]} */ ...args) => execFileSync('git', args, { cwd: root, encoding: 'utf8' });
const tag = `v${readManifests()[0]?.manifest.version}`;

if (git('status', '--porcelain') !== '') fail('There are changes that are not committed.');
if (!git('tag', '--points-at', 'HEAD').split('\n').includes(tag))
  fail(`This commit is not tagged ${tag}. Run "npm version" first.`);

ensureInstalled();
ensureBuilt('product', 'core', 'widgets');

for (const folder of [...Object.keys(libraries).map((name) => `./packages/console-${name}`), '.']) {
  if (!run('npm', ['publish', folder, ...process.argv.slice(2)]))
    fail(`${folder} was not published, nor what comes after it.`);
}
