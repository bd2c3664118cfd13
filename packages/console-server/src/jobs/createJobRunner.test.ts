import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { authorize } from '../auth/authorize';
import { startServer } from '../testing/startServer';
import { temporaryFolder } from '../testing/temporaryFolder';
import { eventually } from '../testing/userCalls';
import { createJobRunner } from './createJobRunner';

const folder = temporaryFolder();

test('jobs of one kind that never end hold up no other kind', async () => {
  const server = await startServer(folder);
  const failures: unknown[] = [];
  const jobs = createJobRunner(server.db, (error) => failures.push(error));
  onTestFinished(() => jobs.stop().then(() => server.close()));
  const caller = await authorize(server.db, `Bearer ${(await server.newUser('jo')).token}`, {});
  const started: string[] = [];
  const define = (name: string) =>
    jobs.define({
      name,
      lifetime: 60_000,
      atOnce: 2,
      async run({ signal }) {
        started.push(name);
        await once(signal, 'abort');
      },
    });
  const [long, other] = [define('long'), define('other')];

  jobs.start();
  for (let n = 0; n < 8; n++) await jobs.add(long, caller, {});
  await jobs.add(other, caller, {});
  await eventually(() => started.includes('other'));
  expect([started, failures]).toEqual([['long', 'long', 'other'], []]);
});
