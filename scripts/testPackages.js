// `npm run test:packages [STEP…]`: tests what would be published, installed outside the checkout. A step is a file of examples/e2e.

import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packLibraries } from './examples/tarballs.js';
import { temporaryFolder } from './examples/temporaryFolder.js';
import { ensureBuilt } from './lib/ensureBuilt.js';
import { ensureInstalled } from './lib/ensureInstalled.js';
import { fail, root, run } from './lib/run.js';

const steps = readdirSync(join(root, 'examples/e2e')).flatMap(
  (file) => /^(.+)\.spec\.ts$/.exec(file)?.[1] ?? [],
);
const chosen = process.argv.slice(2);
const unknown = chosen.find((step) => !steps.includes(step));
if (unknown !== undefined) fail(`There is no step "${unknown}". The steps are ${steps.join(', ')}.`);

ensureInstalled();
ensureBuilt('product', 'core', 'widgets');

process.env.PACKAGE_TEST_FOLDER = temporaryFolder();
await packLibraries(process.env.PACKAGE_TEST_FOLDER);

const files = chosen.map((step) => `/${step}.spec.ts`);
if (!run('playwright', ['test', '--config', 'examples/e2e', ...files])) fail('The package test failed.');
