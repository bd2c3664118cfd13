import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { Unavailable } from '../../Refusal';
import { escapeNul, unescapeNul } from './nulEscapes';

const SECOND = 1000;
const WRITE = /^(?:insert|update|delete)\b/;
/** One new row, which reads nothing. Each search writes one to the audit log, so these do not queue. */
const PLAIN_INSERT = /^insert into \S+ \([^()]*\) values \([^()]*\)(?: returning \*)?$/;
/** A lost connection, a server that is out of resources or shutting down, and one that has become a standby. */
const OUTAGE = /^(?:08|53|57P|25006|25P03)/;

const types = new pg.TypeOverrides();
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.TEXT, unescapeNul);

/**
 * Writers take turns, in all processes, as they do in SQLite. So what a transaction has read still holds when it
 * commits, and no feature needs locks of its own. Readers never wait.
 */
function takingTurns(client: pg.PoolClient, lock: number): PostgresPoolClient {
  let isInTransaction = false;
  let isBroken = false;
  const onError = () => void (isBroken = true);
  client.on('error', onError);

  async function send(text: string, parameters: readonly unknown[] = []): Promise<pg.QueryResult> {
    const values = parameters.map((value) => (typeof value === 'string' ? escapeNul(value) : value));
    try {
      return await client.query(text, values);
    } catch (error) {
      if (error instanceof pg.DatabaseError && !OUTAGE.test(error.code ?? '')) throw error;
      isBroken = true;
      throw new Unavailable('database', error);
    }
  }

  async function begin(): Promise<pg.QueryResult> {
    isInTransaction = true;
    // The timeout frees the lock of a process that has frozen.
    return send(
      `begin; set local idle_in_transaction_session_timeout = '60s'; select pg_advisory_xact_lock(${lock})`,
    );
  }

  async function end(statement: string): Promise<pg.QueryResult> {
    isInTransaction = false;
    return send(statement);
  }

  async function query(text: string, parameters: readonly unknown[]): Promise<pg.QueryResult> {
    if (text === 'begin') return begin();
    if (text === 'commit' || text === 'rollback') return end(text);
    if (isInTransaction || !WRITE.test(text) || PLAIN_INSERT.test(text)) return send(text, parameters);
    await begin();
    try {
      return await send(text, parameters);
    } finally {
      // After a failure, this rolls back.
      if (!isBroken) await end('commit');
    }
  }

  return {
    query: query as unknown as PostgresPoolClient['query'],
    release() {
      client.off('error', onError);
      client.release(isBroken || isInTransaction);
    },
  };
}

/** Pools with the same `lock` take turns in writing. */
export function createPool(url: string, { lock, size }: { lock: number; size: number }): PostgresPool {
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: 'spillwatch',
    max: size,
    connectionTimeoutMillis: 30 * SECOND,
    keepAlive: true,
    keepAliveInitialDelayMillis: 30 * SECOND,
    types,
  });
  // An idle connection that breaks is dropped, and the next query opens another.
  pool.on('error', () => {});
  return {
    connect: () =>
      pool.connect().then(
        (client) => takingTurns(client, lock),
        (error: unknown) => Promise.reject(new Unavailable('database', error)),
      ),
    end: () => pool.end(),
  };
}
