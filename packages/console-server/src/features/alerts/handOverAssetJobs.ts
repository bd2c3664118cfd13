import type { Database } from '../../db/schema';

/**
 * Gives an account's assets, their jobs and those jobs' alerts to another account of the company, so that they stay
 * watched without a gap. Call it in the transaction that deletes the first.
 */
export async function handOverAssetJobs(db: Database, fromUserId: string, toUserId: string): Promise<void> {
  const heir = { user_id: toUserId };
  const jobs = db
    .selectFrom('alert_jobs')
    .select('id')
    .where('user_id', '=', fromUserId)
    .where('asset_id', 'is not', null);
  await db.updateTable('assets').set(heir).where('user_id', '=', fromUserId).execute();
  await db.updateTable('alert_events').set(heir).where('job_id', 'in', jobs).execute();
  await db.updateTable('alert_jobs').set(heir).where('id', 'in', jobs).execute();
}
