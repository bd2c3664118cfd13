import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { anyCuts, anyText, cutAt, streamOf } from '../../testing/anyText';
import { propertyRuns } from '../../testing/seeds';
import { LineFinder } from './LineFinder';

test('the lines of a file are found byte for byte, however it arrives', async () => {
  const anyEncoding = fc.constantFrom(undefined, 'UTF-16LE', 'UTF-16BE', 'UTF-32LE', 'UTF-32BE');
  const property = fc.asyncProperty(fc.array(anyText), anyEncoding, anyCuts, async (texts, wide, cuts) => {
    // A byte order mark is a line of its own.
    const text = texts.join('\n').replaceAll('\uFEFF', '');
    const encode = (some: string) => iconv.encode(some, wide ?? 'UTF-8');
    const finder = new LineFinder(wide);
    const found: Buffer[] = [];
    for await (const block of finder.blocks(streamOf(cutAt(encode(text), cuts))))
      found.push(...finder.lines(block));
    const lines = text.match(/[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g) ?? [];
    expect(found.filter(({ length }) => length > 0)).toEqual(lines.map(encode));
  });
  await fc.assert(property, propertyRuns(200));
});
