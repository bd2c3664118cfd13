import { deepStrictEqual } from 'node:assert';
import type { Row } from '../Row';
import { MILLION } from './accounts';
import { oneMillion, withScaled } from './installations';
import { settle } from './openSearch';
import { queryKinds, type QueryKind } from './queries';
import { runCommand } from './runCommand';
import { p95OfBoth, startSession } from './timeSearches';

export async function measure(): Promise<Row[]> {
  const data = await oneMillion();
  return withScaled(async ({ searchUrl, flags }) => {
    const { seconds } = await runCommand(['copy', data.folder, ...flags]);
    await settle(searchUrl);
    const [embedded, scaled] = [await startSession(['--data', data.folder]), await startSession(flags)];
    const rows: Row[] = [];
    for (const [name, kind] of Object.entries<QueryKind>(queryKinds)) {
      const [ours, value] = await p95OfBoth(
        kind,
        [
          { ...embedded, data },
          { ...scaled, data },
        ],
        deepStrictEqual,
      );
      rows.push({
        measure: `Search p95: ${name}`,
        unit: 'ms',
        ours,
        peer: { name: 'on OpenSearch and PostgreSQL', value },
        target: { ratio: kind(0, data).sort ? 2 : 1, bound: 'at most' },
      });
    }
    await Promise.all([embedded.stop(), scaled.stop()]);
    return [...rows, { measure: 'Copy to OpenSearch', unit: 'rows/s', ours: MILLION / seconds }];
  });
}
