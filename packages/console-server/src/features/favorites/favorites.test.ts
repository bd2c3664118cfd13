import { afterAll, beforeAll, expect, test } from 'vitest';
import { addLeak } from '../../testing/records';
import { startServer, type SignedIn, type TestServer } from '../../testing/startServer';
import { temporaryFolder } from '../../testing/temporaryFolder';

const folder = temporaryFolder();
let server: TestServer;
let user: SignedIn;

beforeAll(async () => {
  server = await startServer(folder);
  user = await server.newUser('jo');
  await addLeak(server, 'Dump', {
    accounts: [{ login: 'a@acme.example', password: 'S3cret' }, { login: 'b@acme.example' }],
  });
});
afterAll(() => server.close());

test('a record is saved once, is flagged in search and detail, and can be removed', async () => {
  const flags = () => user.column('favorite', '/account/search', { query: 'acme', sort: 'login' });
  const [account] = (await user.search('a@acme.example')).body.content;
  const saved = (await user.star('ACCOUNT', account)).body;
  expect(saved).toMatchObject({ refId: account.id, type: 'ACCOUNT', content: JSON.stringify(account) });
  expect((await user.star('ACCOUNT', account)).body).toEqual(saved);
  expect((await user.api('/favorite', { type: 'ACCOUNT' })).body.content).toEqual([saved]);
  expect([await flags(), (await user.api(`/account/${account.id}`)).body.favorite]).toEqual([
    [true, false],
    true,
  ]);

  expect((await user.remove(`/favorite/${saved.id}`)).status).toBe(204);
  expect((await user.remove(`/favorite/${saved.id}`)).status).toBe(404);
  expect(await flags()).toEqual([false, false]);
});

test('a list is of one type, sorted and paged', async () => {
  for (const title of ['b', 'C', 'a']) await user.star('POST', { id: title }, title);
  await user.star('PASTE', { id: 'b' });
  const titles = (more: object) => user.column('title', '/favorite', { type: 'POST', ...more });
  expect(await titles({})).toEqual(['a', 'C', 'b']);
  expect(await titles({ sort: 'title,asc' })).toEqual(['a', 'b', 'C']);
  expect(await titles({ sort: 'createdAt,asc', size: 2, page: 1 })).toEqual(['a']);
  expect(await titles({ page: 1e20 })).toEqual([]);
});

test('a record with a line of a megabyte can be saved', async () => {
  const text = '"'.repeat(1_048_576);
  const { body } = await user.star('SOCIAL', { id: 'long', post: text } as never, text);
  expect([JSON.parse(body.content).post.length, body.title.length]).toEqual([text.length, 500]);
});

test('a secret that is hidden later leaves the title too', async () => {
  const member = await server.newUser('later');
  await member.star('ACCOUNT', (await member.search('a@acme.example')).body.content[0], 'a:S3cret');
  await server.changeTerms('later', { secrets: 'hidden' });
  const { text } = await member.api('/favorite');
  expect([text.includes('a@acme.example'), text.includes('S3cret')]).toEqual([true, false]);
});

const good = { type: 'MAIL', refId: '1', refUrl: '/svc-saas/mail/1', content: '{}' };

test('a reference inside the API is kept', async () => {
  expect((await user.send('/favorite', good)).body.refUrl).toBe(good.refUrl);
});

test.each([
  ['type', 'LEAK_LIST'],
  ['refId', ''],
  ['content', 'not JSON'],
  ['content', '[]'],
  ['content', `{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
  ['content', JSON.stringify({ text: 'x'.repeat(5_000_000) })],
  ['refUrl', 'https://other.test/svc-saas/mail/1'],
  ['refUrl', '//other.test/svc-saas/mail/1'],
  ['refUrl', '/\\other.test/svc-saas/mail/1'],
  ['refUrl', '/svc-saas/%2e%2e/uaa/user/current'],
  ['refUrl', 'javascript:alert(1)'],
])('a bad %s is refused by name (%#)', async (field, value) => {
  const { status, body } = await user.send('/favorite', { ...good, [field]: value });
  expect([status, Object.keys(body.details)]).toEqual([400, [field]]);
});
