import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { sendJson } from '../../../../testing/listen';
import { runCommand } from '../testing/command';
import { startServer } from '../testing/startServer';
import { temporaryFolder } from '../testing/temporaryFolder';
import { loginsOf, writeLogins } from './testing/logins';
import { isBulk, startRelay, type Passing } from './testing/proxies';

const root = temporaryFolder();

async function prepare(name: string, count: number) {
  const folder = join(root, name);
  const server = await startServer(folder);
  onTestFinished(() => server.close());
  const user = await server.newUser('jo');
  const file = writeLogins(join(root, `${name}.txt`), loginsOf('user', count));
  return {
    importing: (...flags: string[]) => runCommand(['import', 'account', file, '--data', folder, ...flags]),
    total: async () => (await user.search('acme.example')).body.totalElements,
  };
}

const isOfAccounts = (passing: Passing) => isBulk(passing) && passing.request.url!.includes('-account/');

/** Answers for every nth document itself, and has OpenSearch store the others. */
async function refuseEvery(nth: number, outcome: object, { body, forward, response }: Passing) {
  const documents = body.match(/.+\n.+\n/g)!;
  const others = documents.filter((_, at) => at % nth !== 0);
  const stored = others.length > 0 ? (await forward(others.join(''))).json.items : [];
  sendJson(response, {
    items: documents.map((_, at) => (at % nth === 0 ? { create: outcome } : stored.shift())),
  });
  return true;
}

test('a busy cluster is sent again only what it has turned away', async () => {
  const { importing, total } = await prepare('busy', 900);
  const sizes: number[] = [];
  const url = await startRelay((passing) => {
    if (!isOfAccounts(passing)) return false;
    sizes.push(passing.body.split('\n').length >> 1);
    const error = { type: 'rejected_execution_exception', reason: 'queue is full' };
    if (sizes.length === 1) sendJson(passing.response, { error }, 429);
    return sizes.length === 1 || (sizes.length < 4 && refuseEvery(3, { status: 429, error }, passing));
  });

  expect(await importing('--search-url', url)).toMatchObject({ code: 0 });
  expect([sizes, await total()]).toEqual([[900, 900, 300, 100], 900]);
});

test('a slow cluster is sent one request at a time', async () => {
  const { importing, total } = await prepare('slow', 12_000);
  const underWay: number[] = [];
  let open = 0;
  const url = await startRelay(async (passing) => {
    if (!isOfAccounts(passing)) return false;
    underWay.push(++open);
    const [{ json }] = await Promise.all([passing.forward(passing.body), setTimeout(1000)]);
    open--;
    sendJson(passing.response, json);
    return true;
  });

  expect(await importing('--search-url', url)).toMatchObject({ code: 0 });
  expect(underWay.length).toBeGreaterThan(2);
  expect([Math.max(...underWay), await total()]).toEqual([1, 10_000]);
});

test('records that are refused are counted with their cause, the others stay, and a second run adds the rest', async () => {
  const { importing, total } = await prepare('refused', 100);
  const error = { type: 'mapper_parsing_exception', reason: "Preview of field's value: 'secret0'" };
  const url = await startRelay(
    (passing) => isOfAccounts(passing) && refuseEvery(10, { status: 400, error }, passing),
  );

  const { code, stdout, stderr } = await importing('--search-url', url);
  expect([code, await total()]).toEqual([1, 90]);
  expect(stderr).toMatch(/refused 10 of 100 records[^]*10, such as \w{32}: mapper_parsing_exception/);
  expect(stdout + stderr).not.toContain('secret0');

  expect(await importing()).toMatchObject({ code: 0 });
  expect(await total()).toBe(100);
});
