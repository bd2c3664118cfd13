import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** @type {string[]} */
const folders = [];

function removeAllAtTheEnd() {
  process.on('exit', () => {
    for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  // Without a listener, a signal ends the process and skips the `exit` event.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(130));
}

/**
 * A folder outside the checkout, which is removed when this process ends, also by Ctrl+C.
 * @returns {string}
 */
export function temporaryFolder() {
  if (folders.length === 0) removeAllAtTheEnd();
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'spillwatch-')));
  folders.push(folder);
  return folder;
}
