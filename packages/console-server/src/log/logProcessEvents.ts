import { writeSync } from 'node:fs';
import { hostname } from 'node:os';
import { serializeError } from './serializeError';

/** As the server's logger numbers them. */
const LEVELS = { warn: 40, fatal: 60 };

function writeLine(level: number, error: unknown, msg: string): void {
  const line = { level, time: Date.now(), pid: process.pid, hostname: hostname() };
  try {
    // At once, since the process may be about to end.
    writeSync(process.stderr.fd, `${JSON.stringify({ ...line, err: serializeError(error), msg })}\n`);
  } catch {
    // Nobody reads the log any more.
  }
}

/** Node itself would print a warning or a crash as text, with every property of the error. */
export function logProcessEvents(): void {
  // Under --no-warnings there is no listener to replace.
  if (process.listenerCount('warning') > 0)
    process
      .removeAllListeners('warning')
      .on('warning', (warning) => writeLine(LEVELS.warn, warning, 'Node warns'));
  process.on('uncaughtException', (error) => {
    writeLine(LEVELS.fatal, error, 'The process crashed');
    process.exit(1);
  });
}
