import { createGunzip } from 'node:zlib';
import { UnreadableFile } from '../types';

/** Deflate expands up to a thousandfold, so this much input makes at most 16 MB. */
const stepSize = 16 * 1024;

/** Fed by hand because a piped stream discards the output that it still holds when it fails. */
export async function* gunzip(source: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  const stream = createGunzip({ chunkSize: 64 * 1024 });
  const ready: Buffer[] = [];
  let failure: NodeJS.ErrnoException | undefined;
  let wake = (): void => {};
  stream.on('data', (chunk: Buffer) => ready.push(chunk));
  stream.on('error', (error) => (failure = error));
  stream.on('close', () => wake());

  async function* step(input?: Buffer): AsyncGenerator<Buffer> {
    if (!stream.closed) {
      await new Promise<void>((resolve) => {
        wake = resolve;
        if (input) stream.write(input, () => resolve());
        else stream.end();
      });
    }
    yield* ready.splice(0);
    if (!failure) return;
    const fault = failure.code === 'Z_BUF_ERROR' ? 'is truncated' : `is damaged (${failure.message})`;
    throw new UnreadableFile(`The gzip data ${fault}. Copy or download the file again.`, { cause: failure });
  }

  try {
    for await (const chunk of source) {
      for (let at = 0; at < chunk.length; at += stepSize) yield* step(chunk.subarray(at, at + stepSize));
    }
    yield* step();
  } finally {
    stream.destroy();
  }
}
