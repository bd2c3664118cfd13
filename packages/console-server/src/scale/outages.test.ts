import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startOpenSearch } from '../../../../scripts/scale/startOpenSearch.js';
import { listenTcp, sendJson } from '../../../../testing/listen';
import { watching } from '../features/alerts/testing/watching';
import { prefixOf, servers, urlsOf } from '../testing/backEnd';
import { runCommand } from '../testing/command';
import { awaitExport, exportBody } from '../testing/exportCalls';
import { startServer } from '../testing/startServer';
import { temporaryFolder } from '../testing/temporaryFolder';
import { eventually } from '../testing/userCalls';
import { loginsOf, writeLogins } from './testing/logins';
import { startRelay } from './testing/proxies';

const root = temporaryFolder();

async function serve(name: string, urls: object = {}) {
  const server = await startServer(join(root, name), urls);
  onTestFinished(() => server.close());
  const user = watching(server, await server.newUser('jo'));
  await server.addAccounts(loginsOf('user', 3));
  return { server, user };
}

test('while OpenSearch is away searches say so and jobs wait, and all goes on when it is back', async () => {
  const node = await startOpenSearch('512m');
  onTestFinished(() => node.stop('SIGKILL'));
  const { server, user } = await serve('index', { searchUrl: node.url });
  await user.watch('ACCOUNT', 'acme.example');
  const file = writeLogins(join(root, 'later.txt'), loginsOf('later', 2));
  const importing = () =>
    runCommand(['import', 'account', file, '--data', server.folder, '--search-url', node.url]);

  await node.stop('SIGKILL');
  const refused = await user.search('acme.example');
  expect([refused.status, refused.headers.has('retry-after')]).toEqual([503, true]);
  expect(refused.text).toContain('The search index is not available');
  expect(refused.text).not.toContain('127.0.0.1');
  expect((await server.grant('jo')).status).toBe(200);
  expect(await importing()).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`OpenSearch at ${node.url}`),
  });
  const asked = await user.send('/export', exportBody('acme.example'));
  const combined = await user.send('/generic/search', { query: 'acme.example', services: ['ACCOUNT'] });
  expect((await server.request('/healthz')).status).toBe(503);

  await node.resume();
  const back = await vi.waitUntil(async () => {
    const answer = await user.search('acme.example');
    return answer.status !== 503 && answer;
  }, 60_000);
  expect(back.body.totalElements).toBe(3);
  expect((await awaitExport(user, Promise.resolve(asked))).row).toMatchObject({
    status: 'FINISHED',
    recordCount: 3,
  });
  expect(await user.awaitSearch('/generic/search', combined.body.id)).toMatchObject({
    status: 'FINISHED',
    resultCount: 3,
  });
  expect((await server.request('/healthz')).status).toBe(200);
  expect(await importing()).toMatchObject({ code: 0 });
  await eventually(async () => (await user.bodies()).length === 2);
});

test('an index that has been lost is a failure, and not an empty result', async () => {
  const { server, user } = await serve('lost');
  await fetch(`${servers!.search.url}/${prefixOf(server.folder)}-account-*`, { method: 'DELETE' });
  expect((await user.search('acme.example')).status).toBe(503);
  await expect(server.addAccounts(loginsOf('more', 1))).rejects.toThrow('index_not_found');
});

test('a job that OpenSearch forbids fails, and does not wait for ever', async () => {
  const searchUrl = await startRelay(({ request, response }) => {
    const isForbidden = request.url!.includes('point_in_time');
    if (isForbidden) sendJson(response, { error: { type: 'security_exception' } }, 403);
    return isForbidden;
  });
  const { user } = await serve('forbidden', { searchUrl });
  const { row } = await awaitExport(user, user.send('/export', exportBody('acme.example')));
  expect(row.status).toBe('ERROR');
});

test('a server that stops while OpenSearch works on an export hangs up, and the next one finishes it', async () => {
  let held: ServerResponse | undefined;
  const searchUrl = await startRelay(({ response, body }) => body.includes('"pit":') && (held = response));
  const first = await startServer(join(root, 'stopped'), { searchUrl });
  const user = await first.newUser('jo');
  await first.addAccounts(loginsOf('user', 3));
  const asked = await user.send('/export', exportBody('acme.example'));
  const hungUp = once((await eventually(() => held))!, 'close');
  await first.close();
  await hungUp;

  const next = await startServer(first.folder);
  onTestFinished(() => next.close());
  const { row } = await awaitExport(await next.signIn('jo'), Promise.resolve(asked));
  expect(row).toMatchObject({ status: 'FINISHED', recordCount: 3 });
});

test('while PostgreSQL is away calls say so, and nobody is signed out', async () => {
  const url = new URL(urlsOf(join(root, 'database')).databaseUrl!);
  const port = Number(url.port);
  const open: Socket[] = [];
  let isAway = false;
  const line = await listenTcp((socket) => {
    if (isAway) return socket.destroy();
    const onward = connect(port, '127.0.0.1').on('error', () => socket.destroy());
    socket.pipe(onward).pipe(socket);
    return open.push(socket, onward);
  });
  onTestFinished(line.close);
  url.port = String(line.port);
  const { user } = await serve('database', { databaseUrl: url.href });

  isAway = true;
  for (const socket of open) socket.destroy();
  expect(await user.search('acme.example')).toMatchObject({
    status: 503,
    text: expect.stringContaining('The database is not available'),
  });
  isAway = false;
  expect(await user.logins('user1')).toEqual(['user1@acme.example']);
});
