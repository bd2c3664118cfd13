import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { complete } from '../../scripts/examples/processes.js';
import { root } from '../../scripts/lib/run.js';
import { newFolder } from './projects';

/** Offers the checkout's compiled addon to better-sqlite3's installer, which would otherwise download or compile it. */
export async function reuseSqliteAddon() {
  const cwd = join(root, 'node_modules/better-sqlite3');
  const { version } = JSON.parse(readFileSync(join(cwd, 'package.json'), 'utf8'));
  const folder = newFolder();
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await complete(['tar', '-czf', join(folder, name), 'build/Release/better_sqlite3.node'], { cwd });
  return {
    overrides: { 'better-sqlite3': version },
    env: { npm_config_better_sqlite3_local_prebuilds: folder },
  };
}
