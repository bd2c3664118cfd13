import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pasteSource } from '@spillwatch/console-core';
import { expect, onTestFinished, test } from 'vitest';
import { removeCompany, companyNamed } from '../companies/companies';
import { timeIn } from '../../jobs/jobs';
import { openTestInstallation } from '../../testing/backEnd';
import { startServing } from '../../testing/command';
import { awaitExport, exportBody, exportOf } from '../../testing/exportCalls';
import { addRecords } from '../../testing/records';
import { startServer } from '../../testing/startServer';
import { temporaryFolder } from '../../testing/temporaryFolder';
import { eventually } from '../../testing/userCalls';

const root = temporaryFolder();

const resultsIn = (folder: string) => {
  const results = join(folder, 'results');
  return existsSync(results) ? readdirSync(results).map((name) => join(results, name)) : [];
};

test('a kill halfway leaves no half file, and the next server finishes the export as it was asked for', async () => {
  const folder = join(root, 'killed');
  const seeding = await startServer(folder);
  await seeding.newUser('jo');
  // Quick to index and slow to write out.
  const pastes = Array.from({ length: 200 }, (_, n) => ({ text: `paste ${n} ${'<'.repeat(50_000)}` }));
  await addRecords(seeding, pasteSource, pastes);
  await seeding.close();

  const first = await startServing(['--data', folder]);
  const asked = await (
    await first.signIn('jo')
  ).send('/export', exportBody('paste', { sources: ['PASTE'], type: 'XML' }));
  const half = await eventually(() =>
    resultsIn(folder).find((path) => path.endsWith('.part') && statSync(path).size > 100_000),
  );
  first.child.kill('SIGKILL');
  await first.ended;
  expect(existsSync(half)).toBe(true);

  const between = await openTestInstallation(folder);
  await addRecords(between, pasteSource, [{ text: 'a later paste' }]);
  // In place of waiting for the dead server's lease to run out.
  await between.db
    .updateTable('jobs')
    .set({ due_at: timeIn(0) })
    .where('due_at', 'is not', null)
    .execute();
  await between.close();

  const user = await (await startServing(['--data', folder])).signIn('jo');
  const { row, file } = await awaitExport(user, Promise.resolve(asked));
  expect([row.recordCount, file.text.match(/<record>/g)?.length, file.text.slice(-11)]).toEqual([
    200,
    200,
    '</records>\n',
  ]);
  await eventually(() => !existsSync(half));
  expect(resultsIn(folder).map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
});

test('a file goes when its export expires, or its company is removed', async () => {
  const folder = join(root, 'expiring');
  const server = await startServer(folder, { exportLifetime: 3600 });
  onTestFinished(() => server.close());
  const user = await server.newUser('jo');
  const { row } = await exportOf(user, 'acme');
  await exportOf(await server.newUser('other'), 'acme');
  expect(Math.round((Date.parse(row.expiresAt) - Date.parse(row.createdAt)) / 1000)).toBe(3600);
  expect(resultsIn(folder)).toHaveLength(4);

  await server.db
    .updateTable('jobs')
    .set({ expires_at: timeIn(0) })
    .where('id', '=', row.id)
    .execute();
  expect((await user.api(`/export/${row.id}/download`)).status).toBe(404);
  expect((await user.api('/export')).body.content).toEqual([]);
  await eventually(() => resultsIn(folder).length === 2);
  await removeCompany(server.db, await companyNamed(server.db, 'other'));
  await eventually(() => resultsIn(folder).length === 0);
});

test('a file that was lost from the disk is not served as an empty one', async () => {
  const folder = join(root, 'lost');
  const server = await startServer(folder);
  onTestFinished(() => server.close());
  const user = await server.newUser('jo');
  const { row } = await exportOf(user, 'acme');
  for (const path of resultsIn(folder)) rmSync(path);
  expect((await user.api(`/export/${row.id}/download`)).status).toBe(410);
});
