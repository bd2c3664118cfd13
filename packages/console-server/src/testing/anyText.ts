import fc from 'fast-check';

/** What has a meaning in one of the formats that we write. */
const MEANINGFUL = [
  ...Array.from('"\',;=+-@(|!<>&\\/%*. \t\r\n\0\x1b\x7f\x85\u00A0\u2028\u202E\uFEFF\uFFFE\uFFFF＝a1'),
  ...'\r\n ]]> &amp; </w:t> {{name}} $& =SUM(A1) 🔑'.split(' '),
];

/** Well-formed Unicode, which is all that an import stores. */
export const anyText = fc.string({
  unit: fc.oneof(
    { weight: 4, arbitrary: fc.constantFrom(...MEANINGFUL) },
    fc.string({ unit: 'binary', minLength: 1, maxLength: 1 }),
  ),
  maxLength: 10,
});

const isXmlCharacter = (code: number) =>
  [9, 10, 13].includes(code) || (code >= 32 && code !== 0xfffe && code !== 0xffff);

/** As XML can show it. */
export const shownInXml = (text: string) =>
  Array.from(text, (character) => (isXmlCharacter(character.charCodeAt(0)) ? character : '\uFFFD')).join('');

/** Places at which `cutAt` cuts something of any length. */
export const anyCuts = fc.array(fc.nat(100_000), { maxLength: 12 });

export function cutAt<Whole extends { length: number; slice(from: number, to?: number): Whole }>(
  whole: Whole,
  cuts: readonly number[],
): Whole[] {
  const starts = [0, ...cuts.map((cut) => cut % (whole.length + 1)).toSorted((a, b) => a - b)];
  return starts.map((start, at) => whole.slice(start, starts[at + 1]));
}

export async function* streamOf<Item>(items: readonly Item[]): AsyncGenerator<Item> {
  yield* items;
}
