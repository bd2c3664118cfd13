import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { root } from './run.js';

/** @typedef {import('vite').Rolldown.OutputChunk} Chunk */
/** @typedef {import('vite').Rolldown.OutputAsset} Asset */

/**
 * Bundles a module for production as a host would, but without React.
 * @param {string} entry from the repository's root
 * @returns {Promise<{ chunks: Chunk[], styles: Asset[] }>}
 */
export async function bundle(entry) {
  const result = await build({
    root,
    configFile: false,
    logLevel: 'error',
    plugins: [react()],
    build: {
      write: false,
      rolldownOptions: {
        input: join(root, entry),
        external: /^react(?:-dom)?(?:\/|$)/,
        preserveEntrySignatures: 'allow-extension',
      },
    },
  });
  const files = [result].flat().flatMap((each) => ('output' in each ? each.output : []));
  return {
    chunks: files.filter((file) => file.type === 'chunk'),
    styles: files.filter((file) => file.type === 'asset').filter(({ fileName }) => fileName.endsWith('.css')),
  };
}

/**
 * The entry, the chunks of some names, and all that they import.
 * @param {Chunk[]} chunks
 * @param {string[]} names
 * @returns {Chunk[]}
 */
export function loadedWith(chunks, ...names) {
  const missing = names.find((name) => !chunks.some((chunk) => chunk.name === name));
  if (missing) throw new Error(`The bundle has no chunk named ${missing}.`);
  const found = new Set(chunks.filter(({ isEntry, name }) => isEntry || names.includes(name)));
  for (const { imports } of found) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  }
  return [...found];
}

/**
 * The smallest embed, from the built packages.
 * @returns {Promise<{ firstLoad: Chunk[], withTable: Chunk[] }>}
 */
export async function bundleSmallest() {
  const { chunks } = await bundle('examples/smallest.tsx');
  return { firstLoad: loadedWith(chunks), withTable: loadedWith(chunks, 'SearchResults') };
}

/**
 * @param {(Chunk | Asset)[]} files
 * @returns {number} their bytes, each gzipped by itself
 */
export function weigh(files) {
  return files.reduce(
    (sum, file) => sum + gzipSync(file.type === 'chunk' ? file.code : file.source).length,
    0,
  );
}
