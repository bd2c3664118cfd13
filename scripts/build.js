// `npm run build`, and with --product the `prepare` step that makes the package installable from git.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt } from './lib/ensureBuilt.js';
import { ensureInstalled } from './lib/ensureInstalled.js';
import { root } from './lib/run.js';

if (process.argv.includes('--product')) {
  // Mostly npm is installing at this moment. Only `npx` in a fresh clone gets here with nothing installed.
  if (!existsSync(join(root, 'node_modules'))) ensureInstalled();
  ensureBuilt('product');
} else {
  ensureInstalled();
  ensureBuilt('product', 'core', 'widgets');
}
