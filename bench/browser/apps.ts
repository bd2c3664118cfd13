import { join } from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';
import { root } from '../../scripts/lib/run.js';

/** What the suites need to know of a list of accounts, in order to use it as a person would. */
export interface App {
  readonly name: string;
  /** Gives the folder of its production build. It may write to `scratch`. */
  readonly build: (scratch: string) => Promise<string>;
  /** The local storage of a user who has signed in. */
  readonly storage: (token: string) => Record<string, string>;
  readonly pathOf: (query: string, size: number) => string;
  readonly queryBox: string;
  readonly nextPage: string;
  readonly sortButton: (field: string) => string;
}

export const ours: App = {
  name: 'Spillwatch',
  build: () => Promise.resolve(join(root, 'dist/app')),
  storage: (token) => ({ 'spillwatch:token': token, 'spillwatch:tour': 'seen' }),
  pathOf: (query, size) => `/account/search?query=${query}&size=${size}`,
  queryBox: '[role="combobox"][aria-label="Search query"]:visible',
  nextPage: '[data-part="pager"] [aria-label="Next page"]:visible',
  sortButton: (field) => `th[data-column="${field}"] button`,
};

export const peer: App = {
  name: 'react-admin',
  async build(scratch) {
    const outDir = join(scratch, 'react-admin');
    await build({
      root: join(root, 'bench/peers/react-admin'),
      configFile: false,
      logLevel: 'error',
      plugins: [react()],
      build: { outDir },
    });
    return outDir;
  },
  storage: (token) => ({ token }),
  pathOf: (query, size) =>
    `/#/account?filter=${encodeURIComponent(JSON.stringify({ query }))}&perPage=${size}`,
  queryBox: 'input[name="query"]',
  nextPage: '[aria-label="Go to next page"]',
  sortButton: (field) => `th [data-field="${field}"]`,
};
