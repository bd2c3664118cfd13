import { buffer } from 'node:stream/consumers';
import { accountSource } from '@spillwatch/console-core';
import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyText, shownInXml, streamOf } from '../../../testing/anyText';
import { propertyRuns } from '../../../testing/seeds';
import { leavesOf } from '../../../testing/xmlLeaves';
import { exactParagraphsOf } from '../../reports/testing/documents';
import { formats } from './formats';

const columns = ['login', 'password', 'cvssScore'] as const;
const anyRecord = fc.record(
  { login: anyText, password: fc.option(anyText), cvssScore: fc.option(fc.nat(100).map((n) => n / 10)) },
  { noNullPrototype: true },
);
const anyBatches = fc.array(fc.array(anyRecord, { minLength: 1, maxLength: 3 }), { maxLength: 3 });

type Batches = typeof anyBatches extends fc.Arbitrary<infer Value> ? Value : never;

function write(type: keyof typeof formats, given: Batches, pretty: boolean) {
  const batches = streamOf(given.map((batch) => batch.map((record) => ({ ...record, website: 'left out' }))));
  return buffer(
    formats[type]({ source: accountSource, columns, batches, requestedAt: '2026-03-01' }, pretty),
  );
}

const cellsOf = (batches: Batches) =>
  batches
    .flat()
    .map((record) => columns.map((name) => (record[name] === null ? null : String(record[name]))));

const forAnyTable = (runs: number, check: (batches: Batches, pretty: boolean) => Promise<void>) =>
  fc.assert(fc.asyncProperty(anyBatches, fc.boolean(), check), propertyRuns(runs));

test('JSON gives back every value', () =>
  forAnyTable(200, async (batches, pretty) => {
    expect(JSON.parse(String(await write('JSON', batches, pretty)))).toEqual(batches.flat());
  }));

test('plain CSV gives back every value, and tells a missing one from an empty one', () =>
  forAnyTable(200, async (batches) => {
    const read = parse(await write('CSV', batches, false), {
      cast: (cell, { quoting }) => (cell === '' && !quoting ? null : cell),
    });
    expect(read).toEqual([columns, ...cellsOf(batches)]);
  }));

test('CSV for Excel only adds apostrophes, and has no formula whether it is split at commas or semicolons', () =>
  forAnyTable(600, async (batches) => {
    const file = await write('CSV', batches, true);
    const cells: string[] = parse(file, { bom: true, from: 2 }).flat();
    const bare = (cell: string | null) => cell?.replaceAll("'", '') ?? '';
    expect(cells.map(bare)).toEqual(cellsOf(batches).flat().map(bare));
    expect(cells.filter((cell) => /^(?:[\t\r\n]|\s*[=+@＝-])/.test(cell))).toEqual([]);
    const atSemicolons = String(file).split(/[;\r\n]/);
    expect(atSemicolons.filter((cell) => /^"{0,2}\s*[=+@＝-].*[(|!]/s.test(cell))).toEqual([]);
  }));

test('CSV for Excel guards a formula that would run on into the next value', async () => {
  const record = { login: 'x;=1', password: '5+SUM(A1);', cvssScore: null };
  expect(String(await write('CSV', [[record]], true))).toContain("x;'=1,5+SUM(A1);");
});

test('XML is well-formed, and gives back every value', () =>
  forAnyTable(200, async (batches, pretty) => {
    const leaves = leavesOf(String(await write('XML', batches, pretty))).filter(
      ({ name }) => name !== 'records',
    );
    const values = cellsOf(batches).flatMap((row) => row.filter((cell) => cell !== null));
    expect(leaves.map(({ text }) => text)).toEqual(values.map(shownInXml));
    expect(leaves.map(({ text, base64 }) => (base64 ? String(Buffer.from(base64, 'base64')) : text))).toEqual(
      values,
    );
  }));

test('DOCX is well-formed, and shows every value', () =>
  forAnyTable(40, async (batches) => {
    const paragraphs = await exactParagraphsOf(await write('DOCX', batches, false));
    const shown = (cell: string | null) => shownInXml(cell ?? '').replace(/\r\n?/g, '\n');
    expect(paragraphs.slice(2, -1)).toEqual([
      ...columns,
      ...cellsOf(batches).flatMap((row) => [...row.map(shown), '']),
    ]);
  }));
