import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { dropStorage } from './backEnd';

/** Call it at the top of a test file. The folder is removed after the file's tests. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'spillwatch-'));
  afterAll(async () => {
    await dropStorage(folder);
    rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}
