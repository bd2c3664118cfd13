import type { Source } from '@spillwatch/console-core';
import { ownersColumn, withinScope } from '../../db/owners';
import type { Database } from '../../db/schema';
import type { Access } from '../../search/access';
import type { IndexedRecord } from '../../search/engine';
import { chunksOf } from '../../search/lookups';
import { progressOf } from './liveSearch';

const ROWS_AT_ONCE = 1000;

/** A record that two engines find counts for the first. */
export async function addResults(
  db: Database,
  { jobId, engine, source }: { jobId: string; engine: string; source: Source },
  records: readonly IndexedRecord[],
): Promise<void> {
  for (const some of chunksOf(records, ROWS_AT_ONCE)) {
    const rows = some.map((record) => ({
      job_id: jobId,
      record_id: String(record.id),
      engine,
      owners: ownersColumn(source, record),
      record: JSON.stringify(record),
    }));
    await db
      .insertInto('live_results')
      .values(rows)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

const resultsOf = (db: Database, jobId: string, access: Access) =>
  db.selectFrom('live_results').where('job_id', '=', jobId).where(withinScope(access));

export async function countResults(
  db: Database,
  jobId: string,
  access: Access,
): Promise<Map<string, number>> {
  const rows = await resultsOf(db, jobId, access)
    .select(({ fn }) => ['engine', fn.countAll().as('count')])
    .groupBy('engine')
    .execute();
  return new Map(rows.map(({ engine, count }) => [engine, Number(count)]));
}

export async function readResults(db: Database, jobId: string, access: Access): Promise<IndexedRecord[]> {
  const rows = await resultsOf(db, jobId, access).select('record').execute();
  return rows.map(({ record }) => JSON.parse(record) as IndexedRecord);
}

/** Whether an engine of any of these searches knew of more than was kept. */
export async function isTruncated(db: Database, jobIds: readonly string[]): Promise<boolean> {
  const jobs = await db.selectFrom('jobs').selectAll().where('id', 'in', jobIds).execute();
  return jobs.some((job) => Object.values(progressOf(job)).some(({ truncated }) => truncated));
}
