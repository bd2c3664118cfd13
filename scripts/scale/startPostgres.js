import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';

import { complete, start } from '../examples/processes.js';
import { postgresPrograms } from './programs.js';
import { serverFolder, unprivileged } from './unprivileged.js';

/** @returns {Promise<number>} */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  await once(server.close(), 'close');
  return port;
}

/**
 * Starts PostgreSQL on loopback, with new data. It sorts as English text does, like most in use and unlike SQLite.
 * @param {string[]} settings such as `fsync=off`
 * @returns {Promise<{ url: string, data: string, psql: string, stop: () => Promise<void> }>}
 */
export async function startPostgres(settings) {
  const programs = postgresPrograms();
  const password = randomBytes(16).toString('hex');
  const cwd = serverFolder((empty) => writeFileSync(join(empty, 'password'), password));
  const data = join(cwd, 'data');
  const locale = ['--encoding=UTF8', '--locale=C', '--locale-provider=icu', '--icu-locale=en-US'];
  const login = ['--username=spillwatch', '--pwfile=password', '--auth=scram-sha-256'];
  await complete(unprivileged([join(programs, 'initdb'), '--no-sync', ...locale, ...login, data]), { cwd });

  const port = await freePort();
  const flags = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', ...settings];
  const server = start(
    unprivileged([join(programs, 'postgres'), '-D', data, ...flags.map((flag) => `--${flag}`)]),
    { cwd },
  );
  await server.printed(/ready to accept connections/);
  return {
    url: `postgres://spillwatch:${password}@127.0.0.1:${port}/postgres`,
    data,
    psql: join(programs, 'psql'),
    stop: () => server.stop('SIGQUIT'),
  };
}
