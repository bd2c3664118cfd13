import { sql } from 'kysely';
import type { Database } from '../../db/schema';

/** Gives another account, paused, those of a leaver's own jobs whose alerts a colleague is assigned to or has written on. */
export async function handOverWork(db: Database, fromUserId: string, toUserId: string): Promise<void> {
  const noted = db.selectFrom('alert_notes').select('alert_id').where('author_id', '!=', fromUserId);
  const worked = db
    .selectFrom('alert_events')
    .select('job_id')
    .where('user_id', '=', fromUserId)
    .where((is) => is('assignee_id', '!=', fromUserId).or('id', 'in', noted));
  // The heir may have the same job, and no account can have one twice.
  await db
    .updateTable('alert_jobs')
    .set({ user_id: toUserId, active: 0, fingerprint: sql`id` })
    .where('id', 'in', worked)
    .execute();
  await db.updateTable('alert_events').set({ user_id: toUserId }).where('job_id', 'in', worked).execute();
}
