import * as core from '@spillwatch/console-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { addLeak, addRecords } from '../../testing/records';
import { startServer, type SignedIn, type TestServer } from '../../testing/startServer';
import { temporaryFolder } from '../../testing/temporaryFolder';

const folder = temporaryFolder();
let server: TestServer;
let user: SignedIn;
let forum: string;

const accounts = (from: number, to: number, domain: string) =>
  Array.from({ length: to - from }, (_, n) => ({
    login: `user${from + n}@${domain}`,
    password: `pw${from + n}`,
  }));
const detail = async (id: string) => (await user.api(`/leak/${id}`)).body;

beforeAll(async () => {
  server = await startServer(folder);
  user = await server.newUser('jo');
  forum = await addLeak(server, 'Forum (2024) Dump', {
    facts: { tags: 'phone' },
    accounts: [...accounts(0, 3, 'other.example'), { login: 'a@acme.example', website: 'forum.test' }],
    cards: [{ number: '411111XXXXXX1111', mail: 'a@acme.example' }, { number: '422222XXXXXX2222' }],
    files: { 'a.txt': 'payroll one', 'b.txt': 'payroll two' },
  });
  await addLeak(server, 'Shop dump', {
    accounts: accounts(0, 2, 'acme.example'),
    files: { 'c.txt': 'payroll' },
  });
});
afterAll(() => server.close());

describe('figures', () => {
  test.each([
    [
      'all',
      {},
      { size: 22, numberOfFiles: 2, numberOfRecords: 8, numberOfAccounts: 4, similarity: 0 },
      'Forum',
    ],
    [
      'hidden',
      { secrets: 'hidden' },
      { size: null, numberOfFiles: null, numberOfRecords: 6, numberOfAccounts: 4, similarity: null },
      'Forum',
    ],
    [
      'own',
      { scope: 'own' },
      { size: null, numberOfFiles: null, numberOfRecords: 2, numberOfAccounts: 1, similarity: null },
      'Shop',
    ],
  ] as const)(
    'agree in list, detail and search for the company "%s"',
    async (name, terms, figures, largest) => {
      const member = await server.newUser(name, terms);
      const count = async (path: string) =>
        (await member.api(path, { query: `leakId:${forum}` })).body.totalElements ?? 0;
      expect((await member.api('/leak', { name: 'forum' })).body.content).toMatchObject([figures]);
      expect((await member.api(`/leak/${forum}`)).body).toMatchObject({
        ...figures,
        websites: { 'forum.test': 1 },
      });
      const [found, cards, documents] = await Promise.all(
        ['/account/search', '/cc/search', '/leak/search'].map(count),
      );
      expect([found, found + cards + documents]).toEqual([figures.numberOfAccounts, figures.numberOfRecords]);
      expect(
        (await member.column('name', '/leak', { name: 'dump', sort: 'numberOfAccounts,desc' }))[0],
      ).toContain(largest);
    },
  );

  test('a name is plain text, in any case', async () => {
    expect(await user.column('name', '/leak', { name: 'UM (20' })).toEqual(['Forum (2024) Dump']);
    expect(await user.column('name', '/leak', { name: '*' })).toEqual([]);
    expect(await user.column('name', '/leak', { sort: 'size,asc' })).toEqual([
      'Shop dump',
      'Forum (2024) Dump',
    ]);
  });

  test('tags are those of the leak and of its files, also on documents that came earlier', async () => {
    const id = await addLeak(server, 'Tagged', { facts: { tags: 'phone' }, files: { 'a.txt': 'early' } });
    await addLeak(server, 'Tagged', { files: { 'b.txt': 'late' }, tags: 'account,password' });
    expect((await detail(id)).tags).toEqual(['password', 'phone', 'text']);
    await addLeak(server, 'Tagged', { accounts: [{ login: 'tagged' }] });
    expect((await detail(id)).tags).toEqual(['account', 'password', 'phone', 'text']);
    expect(await user.column('leakTags', '/leak/search', { query: 'early AND leakTags:password' })).toEqual([
      'account,password,phone,text',
    ]);
  });
});

describe('distinct leaks', () => {
  test('count their matching documents, most first', async () => {
    const { createdAt } = await detail(forum);
    expect((await user.api('/leak/search/distinct', { query: 'payroll' })).body.content).toMatchObject([
      {
        id: forum,
        leakName: 'Forum (2024) Dump',
        leakSize: 22,
        leakTags: 'phone,text',
        resultCount: 2,
        createdAt,
      },
      { leakName: 'Shop dump', resultCount: 1 },
    ]);
    expect(
      await user.column('resultCount', '/leak/search/distinct', {
        query: 'payroll',
        sort: 'leakName,desc',
        size: 1,
      }),
    ).toEqual([1]);
  });

  test('count past the search window', async () => {
    const leakId = await addLeak(server, 'Many');
    await addRecords(
      server,
      core.leakDocumentSource,
      Array.from({ length: 10_050 }, (_, line) => ({ leakId, line, content: 'plenty' })),
    );
    expect(await user.column('resultCount', '/leak/search/distinct', { query: 'plenty' })).toEqual([10_050]);
  });

  test('cannot be searched by what is worked out', async () => {
    expect((await user.api('/leak/search/distinct', { query: 'resultCount:[1 TO 5]' })).body.error).toContain(
      'resultCount',
    );
  });
});

describe('similarity', () => {
  test('is exact for small leaks, and follows later imports on both sides', async () => {
    const first = await addLeak(server, 'First', { accounts: accounts(0, 4, 'small.example') });
    const second = await addLeak(server, 'Second', {
      accounts: [
        { login: 'USER0@small.example', password: 'pw0', website: 'x.test' },
        { login: 'user1@small.example', password: 'another' },
      ],
    });
    expect(await detail(first)).toMatchObject({
      similarity: 25,
      similarLeaks: [{ id: second, name: 'Second', similarity: 25 }],
    });
    expect(await detail(second)).toMatchObject({
      similarity: 50,
      similarLeaks: [{ id: first, similarity: 50 }],
    });

    await addLeak(server, 'Second', { accounts: accounts(2, 5, 'small.example') });
    expect([(await detail(first)).similarity, (await detail(second)).similarity]).toEqual([75, 60]);
    expect(await user.column('similarity', '/leak', { sort: 'similarity,desc', size: 2 })).toEqual([75, 60]);

    const hidden = await server.newUser('careful', { secrets: 'hidden' });
    expect((await hidden.api(`/leak/${first}`)).body.similarLeaks).toEqual([]);
  });

  test('is estimated for large ones, and still finds a small leak inside', async () => {
    const tiny = await addLeak(server, 'Tiny', { accounts: accounts(0, 10, 'big.example') });
    const large = await addLeak(server, 'Large', { accounts: accounts(0, 4000, 'big.example') });
    const half = await addLeak(server, 'Half', { accounts: accounts(6000, 18_000, 'big.example') });
    await addLeak(server, 'Large', { accounts: accounts(4000, 12_000, 'big.example') });
    expect((await detail(tiny)).similarity).toBe(100);
    // Six standard errors.
    for (const id of [large, half]) expect(Math.abs((await detail(id)).similarity - 50)).toBeLessThan(9.6);
    expect(
      await server.db.selectFrom('leak_samples').selectAll().where('leak_id', '=', large).execute(),
    ).toHaveLength(1000);
  });
});
