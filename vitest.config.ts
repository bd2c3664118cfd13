import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const conditions = ['spillwatch-source', 'node'];

export default defineConfig({
  resolve: {
    conditions,
    alias: [
      {
        find: /^\.\/(entryFile|passwordCost)$/,
        replacement: join(import.meta.dirname, 'packages/console-server/src/testing/quick/$1.ts'),
      },
    ],
  },
  ssr: { resolve: { conditions } },
  test: {
    include: ['packages/*/src/**/*.test.{ts,tsx}', 'scripts/**/*.test.ts'],
    exclude: ['**/node_modules/**', 'packages/console-server/src/scale/**'],
    globalSetup: 'scripts/testSetup.js',

    // The default leaves one core idle, which on two is half of them.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
