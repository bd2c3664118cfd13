import { ensureBuilt } from './lib/ensureBuilt.js';
import { ensureInstalled } from './lib/ensureInstalled.js';

ensureInstalled();
ensureBuilt('product');

process.argv.splice(2, 0, 'serve', '--demo', '--data', '.demo');
await import(new URL('../bin/spillwatch.js', import.meta.url).href);
