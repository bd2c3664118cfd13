import { Refusal } from '../Refusal';

/**
 * Leaves no deleted byte in a database file or its write-ahead log, also while other processes have it open.
 * `run` executes a statement and gives its first row.
 */
export async function scrubSqlite(run: (sql: string) => unknown): Promise<void> {
  await run('VACUUM');
  const { busy } = (await run('PRAGMA wal_checkpoint(TRUNCATE)')) as { busy: number };
  if (busy) {
    throw new Refusal(
      409,
      'The records are gone, but a long search, an import or a backup keeps their bytes in a database log. Run the command again.',
    );
  }
}
