import { defineConfig } from 'vitest/config';

const conditions = ['spillwatch-source', 'node'];

export default defineConfig({
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['packages/*/src/**/*.test.{ts,tsx}', 'scripts/**/*.test.ts'],
    globalSetup: 'scripts/testSetup.js',
    // The server's search processes inherit these flags, and so run from source too.
    execArgv: ['--import=tsx', '--conditions=spillwatch-source'],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
