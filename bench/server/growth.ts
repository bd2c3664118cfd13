import type { Row } from '../Row';
import { MILLION } from './accounts';
import { MEMORY_LIMIT } from './importing';
import { oneMillion, tenMillion } from './installations';
import { queryKinds, type KindName } from './queries';
import { p95OfBoth, startSession } from './timeSearches';

const KINDS: KindName[] = [
  'one address',
  'a domain with 13.9% of the rows',
  'field and range of import dates',
  'field and range of publish dates',
];

export async function measure(): Promise<Row[]> {
  const [one, ten] = [await oneMillion(), await tenMillion()];
  const small = { ...(await startSession(['--data', one.folder])), data: one };
  const large = { ...(await startSession(['--data', ten.folder])), data: ten };
  const beside = (value: number) => ({ name: 'one million', value });
  const rows: Row[] = [];
  for (const name of KINDS) {
    const [ours, value] = await p95OfBoth(queryKinds[name], [large, small]);
    rows.push({
      measure: `Search p95 on ten million: ${name}`,
      unit: 'ms',
      ours,
      peer: beside(value),
      target: { ratio: 2, bound: 'at most' },
    });
  }
  await Promise.all([small.stop(), large.stop()]);
  return [
    ...rows,
    {
      measure: 'Peak memory of an import of ten million',
      unit: 'MB',
      ours: ten.peakMegabytes,
      peer: beside(one.peakMegabytes),
      target: MEMORY_LIMIT,
    },
    {
      measure: 'Import of ten million accounts',
      unit: 'rows/s',
      ours: (10 * MILLION) / ten.seconds,
      peer: beside(MILLION / one.seconds),
    },
  ];
}
