import { ensureBuilt } from './lib/ensureBuilt.js';

/**
 * Tests run the built command, so Vitest and Playwright bring it up to date when they are started alone.
 * @returns {void}
 */
export default function setUp() {
  ensureBuilt('product', 'core', 'widgets');
}
