import { defineConfig } from 'vitest/config';
import embedded from './vitest.config.js';

/** `npm run test:scale` starts the servers that this needs. */
export default defineConfig({
  ...embedded,
  test: {
    ...embedded.test,
    include: ['packages/console-server/src/**/*.test.ts'],
    exclude: [],
    // An erasure waits up to half a minute for OpenSearch, and other files use that time.
    maxWorkers: 3,
    testTimeout: 240_000,
    hookTimeout: 240_000,
  },
});
