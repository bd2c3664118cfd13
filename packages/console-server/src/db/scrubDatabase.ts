import { sql } from 'kysely';
import { isPostgres } from './isPostgres';
import { tableNames } from './postgres/inspectPostgres';
import type { Database } from './schema';
import { scrubSqlite } from './scrubSqlite';

/** Leaves no deleted byte in the company database's tables. */
export async function scrubDatabase(db: Database): Promise<void> {
  if (!isPostgres(db))
    return scrubSqlite(async (statement) => (await sql.raw(statement).execute(db)).rows[0]);
  // A plain vacuum only marks the space as free. The planner's statistics hold sample values, so they are renewed.
  for (const name of await tableNames(db)) await sql`vacuum (full, analyze) ${sql.table(name)}`.execute(db);
}
