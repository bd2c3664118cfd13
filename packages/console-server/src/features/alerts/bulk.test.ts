import { domainSource, mailExternalSource, pasteSource } from '@spillwatch/console-core';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { addRecords } from '../../testing/records';
import { startServer, type TestServer } from '../../testing/startServer';
import { temporaryFolder } from '../../testing/temporaryFolder';
import { JOBS, newAdmin, newMember, settle, type Watcher } from './testing/watching';

const folder = temporaryFolder();
let server: TestServer;
let user: Watcher, scoped: Watcher;
beforeAll(async () => {
  server = await startServer(folder);
  user = await newAdmin(server, 'user');
  scoped = await newAdmin(server, 'scoped', { scope: 'own' });
  await server.addAccounts([
    { login: 'Jo@acme.example', password: 'one', website: 'https://www.shop.example/login?token=abc' },
    { login: 'jo@acme.example', password: 'two', website: 'shop.example' },
    { login: 'al@globex.example', website: 'shop.example' },
    { login: 'nickname', website: 'shop.example' },
    ...Array.from({ length: 51 }, (_, at) => ({ login: `n${at}@many.example` })),
  ]);
});
afterAll(() => server.close());
beforeEach(() => server.db.deleteFrom('alert_jobs').execute());

const everything = {
  source: 'ACCOUNT',
  query: 'shop.example',
  extractType: 'MAIL',
  createTypes: ['ACCOUNT'],
  includeIdStrategy: 'EXCLUDE',
};
const bulk = (input: object, by = user) => by.send(`${JOBS}/bulk`, { ...everything, ...input });
const made = async (input: object, by = user) =>
  (await by.create(`${JOBS}/bulk`, { ...everything, ...input })).map(
    (job: Record<string, string>) => `${job.type} ${job.keyword}`,
  );

test('each address gets a job of each type, and a second time only the missing ones are made', async () => {
  expect(await made({})).toEqual(['ACCOUNT al@globex.example', 'ACCOUNT jo@acme.example']);
  expect(await made({ createTypes: ['LEAK', 'ACCOUNT', 'LEAK'] })).toEqual([
    'LEAK al@globex.example',
    'LEAK jo@acme.example',
  ]);
  expect(await made({})).toEqual([]);
});

test('the selection includes or excludes rows of the query, within the scope', async () => {
  const queryIds = await user.column('id', '/account/search', {
    query: 'al@globex.example OR n1@many.example',
  });
  const query = JSON.stringify({ query: 'shop.example', params: {} });
  expect(await made({ includeIdStrategy: 'INCLUDE', queryIds, query })).toEqual([
    'ACCOUNT al@globex.example',
  ]);
  expect(await made({ queryIds, createTypes: ['MAIL'] })).toEqual(['MAIL jo@acme.example']);
  expect(await made({}, scoped)).toEqual(['ACCOUNT jo@acme.example']);
});

test('a hundred jobs are made, and with one too many none is', async () => {
  const input = { query: 'many.example', createTypes: ['MAIL', 'MAIL_EXTERNAL'] };
  expect((await bulk(input)).body).toMatchObject({
    status: 400,
    error: 'You can create up to 100 alert jobs in one shot. Please narrow down your search.',
  });
  expect(await user.list(JOBS)).toEqual([]);
  expect(await made({ ...input, query: 'many.example NOT n7@many.example' })).toHaveLength(100);
});

test('a host means to each type what it means when typed', async () => {
  const createTypes = ['DOMAIN', 'DOMAIN_IP', 'DOMAIN_TRACKER', 'CERTIFICATE'];
  expect(await made({ extractType: 'DOMAIN', createTypes })).toEqual([
    'DOMAIN name:shop AND tld:example',
    'CERTIFICATE shop.example',
    'DOMAIN_TRACKER shop.example',
  ]);
  await addRecords(server, domainSource, [{ name: 'acrne.example', tld: 'example' }]);
  const fromDomains = {
    source: 'DOMAIN',
    query: 'name:acrne',
    extractType: 'DOMAIN',
    createTypes: ['PASTE'],
  };
  expect(await made(fromDomains)).toEqual(['PASTE acrne.example']);
});

test('matched text becomes a phrase, never syntax', async () => {
  await addRecords(server, pasteSource, [{ text: 'say red" OR (green) now, to Orion-7 and orion-7' }]);
  const input = {
    source: 'PASTE',
    query: '"red or green" AND orio*',
    extractType: 'MATCH',
    createTypes: ['PASTE'],
  };
  expect(await made(input)).toEqual(['PASTE "red\\" OR (green"', 'PASTE Orion']);
  await addRecords(server, pasteSource, [
    { text: 'green', title: 'no' },
    { text: 'red or green', title: 'yes' },
  ]);
  await settle(server);
  expect(await user.bodies()).toMatchObject([{ title: 'yes' }]);
});

test("a live search's rows are those that it found, and only its company's", async () => {
  await addRecords(server, mailExternalSource, [{ mail: 'early@live.example' }]);
  const { id: searchId } = await user.searchLive('/mail/external/search', { query: 'live.example' });
  await addRecords(server, mailExternalSource, [{ mail: 'late@live.example' }]);
  const input = { source: 'MAIL_EXTERNAL', query: '', searchId };
  expect(await made(input)).toEqual(['ACCOUNT early@live.example']);
  expect((await bulk(input, await newMember(server, 'colleague', user))).body).toHaveLength(1);
  expect((await bulk(input, scoped)).status).toBe(404);
});

test.each([
  [{ query: 'nickname' }, 'extractType', 'rules.nothingToExtract'],
  [{ includeIdStrategy: 'INCLUDE' }, 'extractType', 'rules.nothingToExtract'],
  [{ extractType: 'MATCH' }, 'extractType', 'rules.nothingToExtract'],
  [{ createTypes: ['DOMAIN_IP'] }, 'extractType', 'rules.nothingToExtract'],
  [{ createTypes: [] }, 'createTypes', 'rules.typeRequired'],
  [{ source: 'NOPE' }, 'source', undefined],
  [{ query: '(shop' }, 'query', undefined],
])('%j is refused at %s', async (input, field, code) => {
  const { status, body } = await bulk(input);
  expect([status, Object.keys(body.details), body.problems?.[field].code]).toEqual([400, [field], code]);
});

test('a closed source or type is refused, and nothing is made', async () => {
  expect((await bulk({ createTypes: ['ACCOUNT', 'LEAK'] }, scoped)).status).toBe(403);
  expect((await bulk({ source: 'LEAK', extractType: 'MATCH' }, scoped)).status).toBe(403);
  expect(await scoped.list(JOBS)).toEqual([]);
});
