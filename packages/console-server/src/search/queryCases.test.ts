import { fileURLToPath } from 'node:url';
import { accountSource, createClient, searchRecords } from '@spillwatch/console-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { runCommand } from '../testing/command';
import { startServer, type SignedIn, type TestServer } from '../testing/startServer';
import { temporaryFolder } from '../testing/temporaryFolder';
import cases from './fixtures/queries.json';

const folder = temporaryFolder();
let server: TestServer;
let user: SignedIn;
let logins: string[];

beforeAll(async () => {
  server = await startServer(folder);
  await runCommand([
    'import',
    'account',
    fileURLToPath(new URL('fixtures/query-accounts.csv', import.meta.url)),
    '--data',
    folder,
  ]);
  user = await server.newUser('jo');
  logins = await user.logins('*:*', 'sort=createdAt,asc');
});
afterAll(() => server.close());

const rowsOf = (found: readonly string[]) =>
  found.map((login) => logins.indexOf(login) + 1).sort((a, b) => a - b);

test.each(cases.filter((each) => each.rows))(
  '$query finds rows $rows, as typed and as our client prints it',
  async ({ query, rows }) => {
    expect(rowsOf(await user.logins(query))).toEqual(rows);

    const client = createClient({ baseUrl: server.baseUrl, getToken: () => user.token });
    const { content } = await searchRecords(client, accountSource, { query });
    expect(rowsOf(content.map(({ login }) => login))).toEqual(rows);
  },
);

test.each(cases.filter((each) => each.error))('$query is refused with its cause', async ({ query }) => {
  expect(await user.search(query)).toMatchObject({
    status: 400,
    body: { details: { query: expect.stringMatching(/position \d+/) } },
  });
});
