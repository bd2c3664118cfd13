import { isUtf8 } from 'node:buffer';
import { pipeline, Readable } from 'node:stream';
import { createGunzip, createGzip } from 'node:zlib';
import iconv from 'iconv-lite';
import type { FileStore } from '../../files/FileStore';
import { refuseControlBytes, sniffEncoding } from '../../import/reading/text/sniffEncoding';
import { UnreadableFile } from '../../import/reading/types';
import type { MentionTest } from './createMentionTest';
import { LineFinder } from './LineFinder';
import { createLineEraser } from './withoutMentions';

const SNIFFED_BYTES = 4096;

interface Examined {
  readonly holdsAddress: boolean;
  /** The file without the lines that hold the address. Null where it is not text, and so has no lines to take out. */
  readonly rest: (() => AsyncIterable<Buffer>) | null;
}

/** A failure reaches whoever reads the last stream. */
const ignore = () => undefined;

async function startOf(bytes: AsyncIterable<Buffer>): Promise<Buffer> {
  for await (const chunk of bytes) return chunk.subarray(0, SNIFFED_BYTES);
  return Buffer.alloc(0);
}

function formOf(start: Buffer): { isText: boolean; wide?: string } {
  try {
    const wide = sniffEncoding(start);
    if (!wide) refuseControlBytes(start);
    return { isText: true, wide };
  } catch (error) {
    if (error instanceof UnreadableFile) return { isText: false };
    throw error;
  }
}

function readingsOf(bytes: Buffer, wide: string | undefined): string[] {
  if (wide && iconv.encodingExists(wide)) return [iconv.decode(bytes, wide)];
  const texts = isUtf8(bytes) ? [bytes.toString()] : [bytes.toString(), bytes.toString('latin1')];
  // Zero bytes may part two values, or be half of each character.
  return bytes.includes(0) ? [...texts, ...texts.map((text) => text.replaceAll('\0', ''))] : texts;
}

/** Looks for an address in a kept file, which may be gzipped and in any encoding that an import reads. */
export async function examineFile(
  files: FileStore,
  digest: string,
  mentions: MentionTest,
): Promise<Examined> {
  const isGzipped = (await startOf(files.read(digest))).toString('hex', 0, 2) === '1f8b';
  const open = () => (isGzipped ? pipeline(files.read(digest), createGunzip(), ignore) : files.read(digest));
  let holdsAddress = false;
  try {
    const { isText, wide } = formOf(await startOf(open()));
    const finder = new LineFinder(wide);
    const holds = (bytes: Buffer) => readingsOf(bytes, wide).some(mentions);
    for await (const block of finder.blocks(open())) holdsAddress ||= holds(block);

    async function* otherLines(): AsyncGenerator<Buffer> {
      // Latin-1 gives back every byte of any narrow encoding.
      const encoding = wide && iconv.encodingExists(wide) ? wide : 'latin1';
      const encode = (text: string) => iconv.encode(text, encoding);
      const erase = createLineEraser((text) => holds(encode(text)));
      function shorten(line: Buffer): Buffer {
        const text = iconv.decode(line, encoding);
        const kept = erase(text);
        return kept === text ? line : encode(kept);
      }

      // A password can be in the block after its address.
      let heldBefore = false;
      for await (const block of finder.blocks(open())) {
        const held = holds(block);
        yield held || heldBefore ? Buffer.concat(Array.from(finder.lines(block), shorten)) : block;
        heldBefore = held;
      }
    }
    const rest = () =>
      isGzipped ? pipeline(Readable.from(otherLines()), createGzip(), ignore) : otherLines();
    return { holdsAddress, rest: isText ? rest : null };
  } catch (error) {
    const isDamagedGzip = (error as NodeJS.ErrnoException).code?.startsWith('Z_');
    if (isDamagedGzip) return { holdsAddress, rest: null };
    throw error;
  }
}
