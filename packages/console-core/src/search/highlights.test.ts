import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinHighlights, splitHighlights } from './highlights';

test('markers of any prefix split a value, and other markup stays text', () => {
  expect(splitHighlights('<b>a</b>@<vendor:h>acme</vendor:h>.example')).toEqual([
    { text: '<b>a</b>@', hit: false },
    { text: 'acme', hit: true },
    { text: '.example', hit: false },
  ]);
});

test('text that looks like markers survives', () => {
  const text = fc
    .array(fc.constantFrom('<', '>', '/', 'hit', ':h', '<hit:h>', '</x:h>', 'a'))
    .map((all) => all.join(''));
  const hits = (parts: { text: string; hit: boolean }[]) =>
    parts.map((part) => String(+part.hit).repeat(part.text.length)).join('');
  fc.assert(
    fc.property(fc.array(text), (texts) => {
      const parts = texts.map((value, index) => ({ text: value, hit: index % 2 === 1 }));
      const joined = joinHighlights(parts, 'hit');
      expect(
        splitHighlights(joined)
          .map((part) => part.text)
          .join(''),
      ).toBe(texts.join(''));
      expect(hits(splitHighlights(joined))).toBe(hits(parts));
    }),
    { seed: 7, numRuns: 2000 },
  );
});
