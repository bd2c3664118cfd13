import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Row } from '../Row';
import { MILLION, writeAccounts } from './accounts';
import { oneMillion, scratch, withScaled } from './installations';
import { bulkImport, settle } from './openSearch';
import { importFile } from './runCommand';

export const MEMORY_LIMIT = { value: 400, bound: 'at most' } as const;

export async function measure(): Promise<Row[]> {
  const embedded = await oneMillion();
  const scaled = await withScaled(async ({ searchUrl, flags }) => {
    // Java is slow until it has compiled its busy paths.
    const warmUp = join(scratch(), 'warm-up.csv');
    await writeAccounts(warmUp, MILLION, MILLION / 5);
    await bulkImport(searchUrl, 'warm-up', warmUp);
    const bulkSeconds = await bulkImport(searchUrl, 'accounts', embedded.file);
    const { seconds } = await importFile(embedded.file, MILLION, flags);
    return { bulkSeconds, seconds, bytes: await settle(searchUrl) };
  });
  const peer = { name: "OpenSearch's bulk API", value: MILLION / scaled.bulkSeconds };
  const unit = 'rows/s';
  return [
    {
      measure: 'Import of a million accounts',
      unit,
      ours: MILLION / embedded.seconds,
      peer,
      target: { ratio: 0.8, bound: 'at least' },
    },
    { measure: 'Peak memory of that import', unit: 'MB', ours: embedded.peakMegabytes, target: MEMORY_LIMIT },
    { measure: 'The same import into OpenSearch', unit, ours: MILLION / scaled.seconds, peer },
    {
      measure: 'Storage for an account, embedded',
      unit: 'B',
      ours: statSync(join(embedded.folder, 'index.sqlite')).size / MILLION,
    },
    { measure: 'Storage for an account in OpenSearch', unit: 'B', ours: scaled.bytes / MILLION },
  ];
}
