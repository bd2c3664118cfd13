import { defineConfig } from 'vitest/config';

const conditions = ['spillwatch-source', 'node'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['packages/*/src/**/*.test.{ts,tsx}', 'scripts/**/*.test.ts'],
    exclude: ['**/node_modules/**', 'packages/console-server/src/scale/**'],
    globalSetup: 'scripts/testSetup.js',
    // The server's processes and threads inherit these flags, and so run from source too.
    execArgv: [
      `--import=${new URL('testing/registerTsx.js', import.meta.url).href}`,
      '--conditions=spillwatch-source',
    ],
    // The default leaves one core idle, which on two is half of them.
    maxWorkers: '100%',
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
