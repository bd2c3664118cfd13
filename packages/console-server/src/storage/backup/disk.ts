import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { mkdir, open, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { StoredFile } from '../../files/FileStore';
import type { Place } from '../Place';

/** Never for a database that this process has open: closing the file would drop SQLite's locks. */
export async function measureFile(path: string, signal: AbortSignal): Promise<StoredFile> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash, { signal });
  return { digest: hash.digest('hex'), size: (await stat(path)).size };
}

export async function makeFileFolders({ filesFolder, resultsFolder }: Place): Promise<void> {
  for (const folder of [filesFolder, resultsFolder]) await mkdir(folder, { mode: 0o700 });
}

/** Makes the names in folders outlast a power cut. Windows cannot open a folder for that. */
export async function syncFolders(...folders: string[]): Promise<void> {
  for (const folder of process.platform === 'win32' ? [] : folders) {
    const handle = await open(folder);
    await handle.sync().finally(() => handle.close());
  }
}
