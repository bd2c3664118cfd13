// Bundles the smallest embed from the built packages, as a partner would, and weighs its first load without React.

import { join, relative } from 'node:path';
import { gzipSync } from 'node:zlib';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { fail, root } from './lib/run.js';

/** A third of react-admin's list. */
const BUDGET = 81_000;

/** Charts, forms, schemas, what loads on demand, and every source's view or language but one. */
const UNWANTED = [
  /node_modules\/(?:d3|react-rnd|react-hook-form|zod|@floating-ui|@tanstack\/(?:react-)?virtual)/,
  /\/charts\//,
  /\/sources\/(?!account\/)[^/]+\/\w+View\./,
  /\/locales\/(?!en\.)/,
  /console-widgets\/dist\/forms\//,
];

const result = await build({
  root,
  configFile: false,
  logLevel: 'warn',
  plugins: [react()],
  build: {
    write: false,
    rolldownOptions: {
      input: join(root, 'examples/smallest.tsx'),
      external: /^react(?:-dom)?(?:\/|$)/,
      preserveEntrySignatures: 'allow-extension',
    },
  },
});
const chunks = [result]
  .flat()
  .flatMap((each) => ('output' in each ? each.output : []))
  .filter((file) => file.type === 'chunk');

/**
 * Some chunks and all that they import.
 * @param {typeof chunks} starts
 */
function withImports(starts) {
  const found = new Set(starts);
  for (const { imports } of found) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) found.add(chunk);
  }
  return [...found];
}

const weigh = (/** @type {typeof chunks} */ some) =>
  some.reduce((sum, { code }) => sum + gzipSync(code).length, 0);
const firstLoad = withImports(chunks.filter((chunk) => chunk.isEntry));
const withTable = withImports([...firstLoad, ...chunks.filter((chunk) => chunk.name === 'SearchResults')]);

const modules = withTable.flatMap((chunk) =>
  Object.entries(chunk.modules).filter(([, { renderedLength }]) => renderedLength > 0),
);
const paths = modules.map(([id]) => relative(root, id).replaceAll('\\', '/'));
const bytes = weigh(firstLoad);
process.stdout.write(
  `One search widget with its provider: ${bytes.toLocaleString('en')} of ${BUDGET.toLocaleString('en')} bytes gzip on first load, ` +
    `and ${weigh(withTable).toLocaleString('en')} once its table has loaded.\n`,
);

if (!paths.some((path) => path.endsWith('dist/search/SourceSearch.js')))
  fail('The built search widget is not in the bundle.');
const unwanted = paths.filter((path) => UNWANTED.some((pattern) => pattern.test(path)));
if (unwanted.length > 0) fail(`These should not be loaded with it:\n${unwanted.join('\n')}`);
if (bytes > BUDGET) fail('That is over the budget.');
