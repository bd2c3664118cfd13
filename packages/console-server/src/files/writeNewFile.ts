import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import type { StoredFile } from './FileStore';

/** Writes a file that only its owner can read, through to the disk. It never replaces one. */
export async function writeNewFile(
  path: string,
  content: AsyncIterable<Uint8Array> | Uint8Array,
): Promise<StoredFile> {
  const hash = createHash('sha256');
  let size = 0;
  const file = await open(path, 'wx', 0o600);
  try {
    for await (const chunk of content instanceof Uint8Array ? [content] : content) {
      hash.update(chunk);
      size += chunk.length;
      await file.appendFile(chunk);
    }
    await file.sync();
  } finally {
    await file.close();
  }
  return { digest: hash.digest('hex'), size };
}

/** Unlike `copyFile`, it does not take over the original's mode. Without an original, it creates nothing. */
export async function copyToNewFile(from: string, to: string, signal?: AbortSignal): Promise<StoredFile> {
  const original = await open(from);
  async function* chunks(): AsyncGenerator<Buffer> {
    for await (const chunk of original.createReadStream() as AsyncIterable<Buffer>) {
      signal?.throwIfAborted();
      yield chunk;
    }
  }
  return writeNewFile(to, chunks()).finally(() => original.close());
}
