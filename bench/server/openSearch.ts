import { hash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
import { COLUMNS } from './accounts';

const ROWS_AT_ONCE = 5000;
const REQUESTS_AT_ONCE = 2;

async function call<Answer>(url: string, method = 'GET', body?: string): Promise<Answer> {
  const answer = await fetch(url, { method, body, headers: { 'content-type': 'application/json' } });
  if (!answer.ok) throw new Error(`OpenSearch answered ${answer.status}: ${await answer.text()}`);
  return (await answer.json()) as Answer;
}

/** Sends a file of accounts straight to the bulk API, with ids that make a repeat harmless. Gives the seconds. */
export async function bulkImport(searchUrl: string, index: string, file: string): Promise<number> {
  const text = { type: 'text', fields: { raw: { type: 'keyword' } } };
  const keyword = { type: 'keyword' };
  const properties = {
    login: text,
    website: text,
    password: keyword,
    leakName: keyword,
    leakPublishDate: { type: 'date' },
  };
  const settings = { number_of_replicas: 0, refresh_interval: -1 };
  await call(`${searchUrl}/${index}`, 'PUT', JSON.stringify({ settings, mappings: { properties } }));

  const began = performance.now();
  const sending: Promise<void>[] = [];
  async function send(lines: string[]): Promise<void> {
    const { errors } = await call<{ errors: boolean }>(
      `${searchUrl}/${index}/_bulk?filter_path=errors`,
      'POST',
      lines.join(''),
    );
    if (errors) throw new Error('OpenSearch refused some rows.');
  }
  let lines: string[] = [];
  for await (const line of createInterface({ input: createReadStream(file) })) {
    if (line === COLUMNS.join(',')) continue;
    const account = Object.fromEntries(line.split(',').map((cell, at) => [String(COLUMNS[at]), cell]));
    lines.push(`{"index":{"_id":"${hash('sha256', line).slice(0, 32)}"}}\n${JSON.stringify(account)}\n`);
    if (lines.length < ROWS_AT_ONCE) continue;
    if (sending.length === REQUESTS_AT_ONCE) await sending.shift();
    sending.push(send(lines));
    lines = [];
  }
  await Promise.all([...sending, ...(lines.length > 0 ? [send(lines)] : [])]);
  await call(`${searchUrl}/${index}/_refresh`, 'POST');
  const seconds = (performance.now() - began) / 1000;
  await call(`${searchUrl}/${index}`, 'DELETE');
  return seconds;
}

/** Waits until the cluster has stopped merging, and gives the bytes of its primary shards. */
export async function settle(searchUrl: string): Promise<number> {
  type Stats = { _all: { primaries: { merges: { current: number }; store: { size_in_bytes: number } } } };
  const stats = async () => (await call<Stats>(`${searchUrl}/_stats/merge,store`))['_all'].primaries;
  do await setTimeout(2000);
  while ((await stats()).merges.current > 0);
  await call(`${searchUrl}/_refresh`, 'POST');
  await call(`${searchUrl}/_flush`, 'POST');
  // The size is cached for ten seconds.
  await setTimeout(11_000);
  return (await stats()).store.size_in_bytes;
}
