// Writes a .br and a .gz beside the built console's text files, so that no request waits for compression.

import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { root } from './lib/run.js';

const folder = join(root, 'dist/app');
const texts = (await readdir(folder, { recursive: true })).filter((name) => /\.(?:css|js|svg)$/.test(name));

await Promise.all(
  texts.map(async (name) => {
    const file = join(folder, name);
    const bytes = await readFile(file);
    await writeFile(`${file}.br`, await promisify(brotliCompress)(bytes));
    await writeFile(`${file}.gz`, await promisify(gzip)(bytes, { level: 9 }));
  }),
);
