import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { psql, urlsOf } from '../testing/backEnd';
import { awaitExport, exportBody } from '../testing/exportCalls';
import { startServer } from '../testing/startServer';
import { temporaryFolder } from '../testing/temporaryFolder';
import { eventually } from '../testing/userCalls';
import { loginsOf } from './testing/logins';

const folder = join(temporaryFolder(), 'data');

test("while PostgreSQL's disk is full writes say so and an export waits, and all goes on with room", async () => {
  const server = await startServer(folder);
  onTestFinished(() => server.close());
  const user = await server.newUser('jo');
  await server.addAccounts(loginsOf('user', 3));
  const run = (statements: string) => psql(statements, urlsOf(folder).databaseUrl);
  const watch = () => user.send('/settings/alert/job', { type: 'ACCOUNT', keyword: 'acme.example' });
  // The error of a table that cannot grow. A sequence counts the refusals, since no rollback undoes it.
  run(`
    create sequence refusals;
    create function no_room() returns trigger language plpgsql as
      $$ begin perform nextval('refusals'); raise disk_full; end $$;
    create trigger no_room before insert on alert_jobs execute function no_room();
    create trigger no_room before update of progress on jobs for each row
      when (new.progress is distinct from old.progress) execute function no_room()`);

  const ordered = await user.send('/export', exportBody('acme.example'));
  await eventually(() => run('select is_called from refusals') === 't');
  expect(await watch()).toMatchObject({ status: 507, body: { error: "The server's disk is full." } });
  expect((await server.request('/healthz')).status).toBe(200);

  run('create or replace function no_room() returns trigger language plpgsql as $$ begin return new; end $$');
  const { body } = await watch();
  expect(await user.column('id', '/settings/alert/job')).toEqual([body.id]);
  const { row } = await awaitExport(user, Promise.resolve(ordered));
  expect(row).toMatchObject({ status: 'FINISHED', recordCount: 3 });
});
