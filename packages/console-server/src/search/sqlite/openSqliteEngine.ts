import { availableParallelism } from 'node:os';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import workerpool from 'workerpool';
import { openSqlite } from '../../db/openSqlite';
import { stoppedAfter } from '../deadlines';
import type { Collection, Engine } from '../engine';
import { changeRecords, removeRecords } from './changeRecords';
import type { Reader } from './createReader';
import { createLedger, endImport } from './ledger';
import { purge } from './purge';
import { createTables } from './tables';
import { writeBatch } from './writeBatch';

// A .ts file when run from source, and a .js file beside the bundle.
const SEARCH_PROCESS = fileURLToPath(new URL(`searchProcess${extname(import.meta.url)}`, import.meta.url));

/**
 * Writes happen here, in the importer's own process. Reads run in a pool of child processes: a SQLite query
 * blocks its thread and cannot be interrupted, but a process can be killed at the deadline.
 */
export function openSqliteEngine(file: string, collections: readonly Collection[], deadline: number): Engine {
  const sqlite = openSqlite(file);
  sqlite.pragma('cache_size = -65536');
  // Each batch touches pages all over the id index. Checkpointing less often writes each of them once.
  sqlite.pragma('wal_autocheckpoint = 50000');
  sqlite.pragma('journal_size_limit = 268435456');
  createTables(sqlite, collections);
  const write = sqlite.transaction(writeBatch);
  const update = sqlite.transaction(changeRecords);
  const remove = sqlite.transaction(removeRecords);

  const pool = workerpool.pool(SEARCH_PROCESS, {
    workerType: 'process',
    // At least three, so that one runaway query leaves room for everyone else.
    maxWorkers: Math.min(Math.max(3, availableParallelism()), 8),
    forkArgs: [file],
    forkOpts: { execArgv: process.execArgv },
  });

  async function read<Name extends keyof Reader>(name: Name, ...input: Parameters<Reader[Name]>) {
    try {
      return (await pool.exec(name, input).timeout(deadline)) as ReturnType<Reader[Name]>;
    } catch (error) {
      if (!(error instanceof workerpool.Promise.TimeoutError)) throw error;
      throw stoppedAfter(deadline);
    }
  }

  return {
    search: (filter, slice) => read('search', filter, slice),
    summarize: (filter, request) => read('summarize', filter, request),
    scan: (filter, request) => read('scan', filter, request),
    write: async (...batch) => write.immediate(sqlite, ...batch),
    ledger: createLedger(sqlite),
    endImport: async (importId) => endImport(sqlite, importId),
    update: async (collection, changes) => update.immediate(sqlite, collection, changes),
    remove: async (collection, ids) => remove.immediate(sqlite, collection, ids),
    purge: () => purge(sqlite, collections),
    async close() {
      await pool.terminate(true);
      sqlite.close();
    },
  };
}
