import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

import { expect, onTestFinished, test } from 'vitest';
import { openTestInstallation } from '../../../testing/backEnd';
import { runCommand, startServing } from '../../../testing/command';
import { failInserts } from '../../../testing/failingInserts';
import { startServer } from '../../../testing/startServer';
import { temporaryFolder } from '../../../testing/temporaryFolder';
import { eventually } from '../../../testing/userCalls';
import { newAdmin, watching } from '../testing/watching';
import { dueJobs, readHeads } from './dueJobs';
import { runJob } from './runJob';

const parent = temporaryFolder();
const now = () => new Date().toISOString();

/** A stopped installation with a job for each of these keywords. */
async function withJobs(name: string, keywords: string[]) {
  const folder = join(parent, name);
  const server = await startServer(folder);
  const user = await newAdmin(server, 'user');
  for (const keyword of keywords) await user.watch('ACCOUNT', keyword);
  await server.close();

  async function importLogins(file: string, count: number) {
    const lines = Array.from(
      { length: count },
      (_, at) => `${file}${at}@d${at % keywords.length}.example:pw${at}`,
    );
    writeFileSync(join(parent, file), lines.join('\n'));
    expect(await runCommand(['import', 'account', join(parent, file), '--data', folder])).toMatchObject({
      code: 0,
    });
  }
  return { folder, importLogins };
}

test('a failure between a position and its alerts stores neither, and of two runs one counts', async () => {
  const { folder, importLogins } = await withJobs('direct', ['d0.example']);
  await importLogins('few', 130);
  const installation = await openTestInstallation(folder);
  onTestFinished(() => installation.close());
  const { db } = installation;
  const due = async () => dueJobs(installation, await readHeads(installation));
  const [job] = await due();

  const mend = await failInserts(db, 'alert_overflows', 'disk full');
  await expect(runJob(installation, job!, now)).rejects.toThrow('disk full');
  expect([await due(), await db.selectFrom('alert_events').select('id').execute()]).toEqual([[job], []]);

  await mend();
  await Promise.all([runJob(installation, job!, now), runJob(installation, job!, now)]);
  expect(await db.selectFrom('alert_events').select('id').execute()).toHaveLength(100);
  expect(await db.selectFrom('alert_overflows').select('more').execute()).toEqual([{ more: 30 }]);
});

test('each record gives one alert across a stop, a kill, two servers and imports by other processes', async () => {
  const { folder, importLogins } = await withJobs(
    'served',
    Array.from({ length: 20 }, (_, at) => `d${at}.example`),
  );
  await importLogins('stopped', 400);
  const [doomed, survivor] = await Promise.all([
    startServing(['--data', folder]),
    startServing(['--data', folder]),
  ]);
  const user = watching(survivor, await survivor.signIn('user'));
  const total = async () => (await user.api('/alert', { size: 1 })).body.totalElements;
  await eventually(async () => (await total()) >= 400);

  // Several batches, and 600 records for each job.
  const importing = importLogins('running', 12_000);
  await eventually(async () => (await total()) > 400);
  doomed.child.kill('SIGKILL');
  await importing;
  await eventually(async () => (await total()) >= 400 + 20 * 101);

  const pages = [await user.list('/alert'), await user.list('/alert', { page: 1 })];
  const bodies = pages.flat().map(({ body }) => JSON.parse(body));
  const logins = bodies.flatMap(({ login }) => login ?? []);
  expect([logins.length, new Set(logins).size]).toEqual([2400, 2400]);
  expect(bodies.flatMap(({ more }) => more ?? [])).toEqual(Array(20).fill(500));
}, 180_000);
