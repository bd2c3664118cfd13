import { buffer } from 'node:stream/consumers';
import { fromBufferPromise } from 'yauzl';

export async function unzip(bytes: Buffer): Promise<Record<string, Buffer>> {
  const zip = await fromBufferPromise(bytes);
  const files: Record<string, Buffer> = {};
  for await (const entry of zip.eachEntry())
    files[entry.fileName] = await buffer(await zip.openReadStreamPromise(entry));
  return files;
}

/** All the text in a file, however deep in zips it lies. */
export async function textIn(bytes: Buffer): Promise<string> {
  if (bytes.toString('latin1', 0, 4) !== 'PK\x03\x04') return bytes.toString();
  return (await Promise.all(Object.values(await unzip(bytes)).map(textIn))).join('\n');
}
