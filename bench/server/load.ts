import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { percentile } from '../lib/percentile';
import { signIn } from '../lib/signIn';
import type { Row } from '../Row';
import { chance, MILLION, writeAccounts } from './accounts';
import { oneMillion, PASSWORD, scratch, USERS, type Imported } from './installations';
import { queryKinds, type QueryKind } from './queries';
import { runCommand } from './runCommand';
import { callApi, startSession, timeSearch, type Session } from './timeSearches';

const SECONDS = 30;
/** A user waits up to this many milliseconds between an answer and the next search. */
const LONGEST_PAUSE = 1000;
const KINDS = Object.values<QueryKind>(queryKinds);

/** Every user goes through all kinds of query, each time with the same values and pauses. */
async function searchFor(seconds: number, users: readonly Session[], data: Imported) {
  const end = performance.now() + seconds * 1000;
  const times: number[] = [];
  let errors = 0;
  async function keepSearching(user: Session, place: number): Promise<void> {
    for (let sample = place * 1001; performance.now() < end; sample++) {
      await setTimeout(LONGEST_PAUSE * chance(sample, 60));
      const asked = (KINDS[sample % KINDS.length] as QueryKind)(sample, data);
      await timeSearch(user, asked).then(
        ({ milliseconds }) => times.push(milliseconds),
        () => errors++,
      );
    }
  }
  await Promise.all(users.map(keepSearching));
  return { p95: percentile(times, 95), errors };
}

/** Exports every account, again and again. */
async function keepExporting(user: Session, signal: AbortSignal): Promise<void> {
  let hasRun = false;
  const everything = {
    query: JSON.stringify({ query: 'login:*' }),
    includeIdStrategy: 'EXCLUDE',
    queryIds: [],
  };
  const order = { sortField: 'createdAt', sortDirection: 'desc' };
  while (!signal.aborted) {
    const { id } = await callApi<{ id: string }>(user, '/export', {
      type: 'CSV',
      sources: ['ACCOUNT'],
      prettyPrint: false,
      ...everything,
      ...order,
    });
    for (let status: string | undefined; status !== 'FINISHED' && !signal.aborted; await setTimeout(250)) {
      const { content } = await callApi<{ content: { id: string; status: string }[] }>(user, '/export');
      status = content.find((row) => row.id === id)?.status;
      if (status === 'ERROR') throw new Error('The export failed.');
      hasRun ||= status !== 'NEW';
    }
  }
  if (!hasRun) throw new Error('No export ran.');
}

export async function measure(): Promise<Row[]> {
  const data = await oneMillion();
  const [folder, file] = [join(scratch(), 'load'), join(scratch(), 'more.csv')];
  cpSync(data.folder, folder, { recursive: true });
  await writeAccounts(file, MILLION, 2 * MILLION);
  const server = await startSession(['--data', folder]);
  const users: Session[] = [];
  for (const login of USERS)
    users.push({ url: server.url, token: await signIn(server.url, login, PASSWORD) });

  await searchFor(SECONDS / 3, users, data);
  const alone = await searchFor(SECONDS, users, data);
  const exporting = new AbortController();
  const busy = Promise.all([
    runCommand(['import', 'account', file, '--data', folder]),
    keepExporting(server, exporting.signal),
  ]);
  const loaded = await searchFor(SECONDS, users, data);
  exporting.abort();
  if ((await busy)[0].seconds < SECONDS) throw new Error('The import ended before the searches did.');
  await server.stop();
  return [
    {
      measure: 'Search p95 for 20 users during an import and an export',
      unit: 'ms',
      ours: loaded.p95,
      peer: { name: 'alone', value: alone.p95 },
      target: { ratio: 3, bound: 'at most' },
    },
    {
      measure: 'Failed searches meanwhile',
      unit: '',
      ours: alone.errors + loaded.errors,
      target: { value: 0, bound: 'at most' },
    },
  ];
}
