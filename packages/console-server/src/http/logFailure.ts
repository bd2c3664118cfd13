import type { FastifyBaseLogger } from 'fastify';
import { Unavailable } from '../Refusal';

const OUTAGE_LOGGED_EVERY = 60_000;

const outagesLoggedAt = new WeakMap<FastifyBaseLogger, Map<string, number>>();

/** An outage fails every request and every poll, so it is logged once a minute. */
export function logFailure(log: FastifyBaseLogger, error: unknown, what: string, path?: string): void {
  if (!(error instanceof Unavailable)) return log.error({ err: error, path }, what);
  const times = outagesLoggedAt.get(log) ?? new Map<string, number>();
  if (Date.now() - (times.get(error.message) ?? 0) < OUTAGE_LOGGED_EVERY) return;
  outagesLoggedAt.set(log, times.set(error.message, Date.now()));
  log.error({ cause: String(error.cause) }, error.message);
}
