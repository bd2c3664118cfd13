import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';

/** The built product. */
export const COMMAND = fileURLToPath(new URL('../../bin/spillwatch.js', import.meta.url));

export interface Server {
  readonly url: string;
  readonly stop: () => Promise<void>;
}

/** Runs `spillwatch serve` with these flags, on a free port of loopback. */
export async function startServer(
  flags: readonly string[],
  variables: Record<string, string> = {},
): Promise<Server> {
  const server = spawn(process.execPath, [COMMAND, 'serve', '--port', '0', ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, ...variables },
  });
  const end = () => void server.kill();
  // A suite that throws must not leave its server running.
  process.once('exit', end);
  const exited = once(server, 'exit').finally(() => process.off('exit', end));

  const url = await new Promise<string>((resolve, reject) => {
    exited.then(() => reject(new Error('The server did not start.')), reject);
    server.stdout.on('data', (chunk) => {
      const address = /http:\S+/.exec(String(chunk))?.[0];
      if (address) resolve(address);
    });
  });
  return {
    url,
    async stop() {
      end();
      await exited;
    },
  };
}
