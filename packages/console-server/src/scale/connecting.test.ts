import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listenHttps, sendJson } from '../../../../testing/listen';
import { newCertificate } from '../../../../testing/receivers';
import { prefixOf, servers, urlsOf } from '../testing/backEnd';
import { runCommand, startServing } from '../testing/command';
import { exportedRows } from '../testing/exportCalls';
import { startServer } from '../testing/startServer';
import { temporaryFolder } from '../testing/temporaryFolder';
import { loginsOf, writeLogins } from './testing/logins';
import { relay, startRelay } from './testing/proxies';

const root = temporaryFolder();
const file = writeLogins(join(root, 'few.txt'), loginsOf('user', 5));
const importInto = (folder: string, ...flags: string[]) =>
  runCommand(['import', 'account', file, '--data', folder, ...flags]);

// The build of OpenSearch that the tests use has no security plugin, so a relay stands in for it.
test('TLS and credentials: a wrong password and an unknown authority are named, and the password never is', async () => {
  const certificate = await newCertificate();
  const secured = await listenHttps(
    certificate,
    relay(({ request, response }) => {
      const isRefused = request.headers.authorization !== `Basic ${btoa('indexer:p@ss/word')}`;
      if (isRefused) sendJson(response, {}, 401);
      return isRefused;
    }),
  );
  onTestFinished(secured.close);
  const ca = join(root, 'ca.pem');
  writeFileSync(ca, certificate.cert);
  const attempt = (password: string, parameters: string) =>
    importInto(
      join(root, 'secured'),
      '--search-url',
      `https://indexer:${password}@127.0.0.1:${secured.port}?${parameters}`,
    );

  for (const [password, parameters, cause] of [
    ['p%40ss%2Fword', '', /self.signed certificate/],
    ['guessed', `ca=${ca}`, /refused the user or the password/],
  ] as const) {
    const { code, stderr } = await attempt(password, parameters);
    expect([code, stderr]).toEqual([1, expect.stringMatching(cause)]);
    expect(stderr).not.toMatch(/guessed|p%40ss|p@ss/);
  }
  expect(await attempt('p%40ss%2Fword', `ca=${ca}`)).toMatchObject({ code: 0 });
});

test('the URL sets the shards and replicas of new indices', async () => {
  const folder = join(root, 'sharded');
  const { url } = servers!.search;
  expect(await importInto(folder, '--search-url', `${url}?shards=3&replicas=2`)).toMatchObject({ code: 0 });
  const listed = await fetch(
    `${url}/_cat/indices/${prefixOf(folder)}-account*?h=pri,rep,docs.count&format=json`,
  );
  expect(await listed.json()).toEqual([{ pri: '3', rep: '2', 'docs.count': '5' }]);
});

test.each([
  ['--search-url', 'localhost:9200', 'should read like https://'],
  ['--search-url', 'http://127.0.0.1:1?shard=2', 'unknown parameter'],
  ['--search-url', 'http://127.0.0.1:1?shards=0', 'from 1 to 1024 for shards'],
  ['--search-url', 'https://127.0.0.1:1?ca=missing.pem', 'cannot be read'],
  ['--search-url', 'http://127.0.0.1:1/secret@127.0.0.1:1', 'percent-encoded'],
  ['--database-url', 'postgres://127.0.0.1:1/secret@127.0.0.1:1/db', 'percent-encoded'],
  ['--database-url', 'mysql://127.0.0.1/db', 'should read like postgres://'],
])('%s %s is refused', async (flag, url, reason) => {
  expect(await importInto(join(root, 'refused'), flag, url)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(reason),
  });
});

test('a forgotten or mixed-up option is an error, and not another installation', async () => {
  const [folder, other, embedded] = ['first', 'other', 'embedded'].map((name) => join(root, name)) as [
    string,
    string,
    string,
  ];
  await Promise.all([
    importInto(folder),
    importInto(other),
    importInto(embedded, '--database-url=', '--search-url='),
  ]);
  for (const [data, flags, reason] of [
    [folder, ['--database-url='], 'is on PostgreSQL'],
    [folder, ['--search-url='], 'are in OpenSearch'],
    [
      folder,
      ['--database-url', urlsOf(other).databaseUrl!],
      "not the folder of this database's installation",
    ],
    [embedded, [], 'holds an embedded installation'],
    [embedded, ['--database-url='], 'are in its data folder'],
  ] as const)
    expect(await importInto(data, ...flags)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(reason),
    });
});

test("a source's first import refuses a cluster that has none of the installation's indices", async () => {
  const folder = join(root, 'astray');
  await importInto(folder);
  const file = join(root, 'domains.csv');
  writeFileSync(file, 'domain\nacrne.example\n');
  const importing = (...flags: string[]) =>
    runCommand(['import', 'domain', file, '--data', folder, ...flags]);
  const empty = await startRelay(({ request, response }) => {
    const listsIndices = request.url!.endsWith('/_alias');
    if (listsIndices) sendJson(response, {});
    return listsIndices;
  });
  expect(await importing('--search-url', empty)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("none of this installation's indices"),
  });
  expect(await importing()).toMatchObject({ code: 0 });
});

test.each([
  ['OpenSearch', { databaseUrl: '' }, '--database-url='],
  ['PostgreSQL', { searchUrl: '' }, '--search-url='],
])('%s works without the other', async (name, without, flag) => {
  const folder = join(root, name);
  const seeding = await startServer(folder, without);
  await seeding.newUser('jo').finally(() => seeding.close());
  const user = await (await startServing(['--data', folder, flag])).signIn('jo');
  expect(await importInto(folder, flag)).toMatchObject({ code: 0 });
  expect([await user.logins('user3'), (await exportedRows(user, 'acme.example')).length]).toEqual([
    ['user3@acme.example'],
    5,
  ]);
});
