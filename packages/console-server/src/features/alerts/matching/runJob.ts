import { randomUUID } from 'node:crypto';
import { ownersColumn } from '../../../db/owners';
import type { Database, Row } from '../../../db/schema';
import { getSetting } from '../../../db/settings';
import type { Installation } from '../../../installation';
import type { Arrival } from '../../../search/engine';
import { PASSED_OVER } from '../../deliveries/gatherAlerts';
import { untouched } from '../../triage/untouched';
import { HEALTHY } from '../alertJobs';
import { watchedSourceOf } from '../alertKinds';
import { bodyOf } from './bodyOf';
import type { DueJob } from './dueJobs';
import { findMatches, firstMatches, type Matches } from './findMatches';
import { countOverflow } from './summaries';

/** The most alerts that one import raises for one job, before its summary. */
export const ALERTS_PER_IMPORT = 100;

/** A step over records of which none matched. Such steps are stored together, since a commit for each would be slow. */
export interface Move {
  readonly id: string;
  readonly from: string;
  readonly to: string;
}

/** How things stood when a job began to read. */
interface Start {
  readonly from: string;
  readonly removed: string | null;
}

/** When an arrival's alerts count as raised. */
export type Clock = (arrival: Arrival) => string;

function eventsOf(
  job: DueJob,
  { first }: Matches,
): Omit<Row<'alert_events'>, 'user_id' | 'import_id' | 'created_at'>[] {
  return first.map(({ subject, record, pair = null, isRepeat }) => ({
    id: randomUUID(),
    job_id: job.id,
    status: 'NEW',
    error_message: null,
    delivery_id: null,
    body: JSON.stringify(bodyOf(job, record)),
    subject,
    record_id: job.type === 'LEAK_DISTINCT' ? null : String(record.id),
    leak_id: record.leakId ? String(record.leakId) : null,
    owners: ownersColumn(watchedSourceOf(job.type), record),
    ...untouched(job.type, record.cvssScore),
    pair,
    ...(isRepeat && { state: 'RESOLVED', is_repeat: 1, delivery_id: PASSED_OVER }),
  }));
}

async function roomFor(db: Database, job: DueJob, { importId }: Arrival): Promise<number> {
  const { count } = await db
    .selectFrom('alert_events')
    .select(({ fn }) => fn.countAll().as('count'))
    .where((is) => is.and({ job_id: job.id, import_id: importId, is_repeat: 0 }))
    .executeTakeFirstOrThrow();
  return Math.max(0, ALERTS_PER_IMPORT - Number(count));
}

/**
 * Alerts and the job's position are one transaction, which holds only if the job still stands at `from`. So a kill
 * loses nothing, and of two servers that ran the same job, one reports. Nor does it hold if records were removed
 * meanwhile, since the matches may be among them. Gives whether it held.
 */
function report(
  db: Database,
  job: DueJob,
  { from, removed }: Start,
  arrival: Arrival,
  matches: Matches,
  now: string,
) {
  const events = eventsOf(job, matches);
  const lastRemoval = db.selectFrom('settings').select('value').where('name', '=', 'removed');
  return db.transaction().execute(async (transaction) => {
    const owner = await transaction
      .updateTable('alert_jobs')
      .set({ position: arrival.until, ...HEALTHY })
      .where((is) => is.and({ id: job.id, position: from, active: 1 }))
      .where((is) => is(is.fn.coalesce(lastRemoval, is.val('')), '=', removed ?? ''))
      .returning('user_id')
      .executeTakeFirst();
    if (!owner) return false;
    if (events.length > 0) {
      await transaction
        .insertInto('alert_events')
        .values(events.map((event) => ({ ...event, ...owner, import_id: arrival.importId, created_at: now })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    if (matches.more > 0) await countOverflow(transaction, job, arrival.importId, matches.more);
    return true;
  });
}

/** Raises a job's alerts, and gives the step that is still to be stored, if any. */
export async function runJob(installation: Installation, job: DueJob, clock: Clock): Promise<Move | null> {
  const { db, index } = installation;
  const to = job.arrivals.at(-1)?.until ?? job.position;
  let from = job.position;
  const removed = await getSetting(db, 'removed');
  // Most jobs match nothing in most imports.
  const hasMatch = (await firstMatches(index, job, { after: from, until: to }, 1)).length > 0;
  for (const arrival of hasMatch ? job.arrivals : []) {
    const span = { after: arrival.after, until: arrival.until };
    const matches = await findMatches(installation, job, span, await roomFor(db, job, arrival));
    if (matches.first.length + matches.more === 0) continue;
    if (!(await report(db, job, { from, removed }, arrival, matches, clock(arrival)))) return null;
    from = arrival.until;
  }
  return from === to ? null : { id: job.id, from, to };
}

export async function storeMoves(db: Database, moves: readonly Move[]): Promise<void> {
  if (moves.length === 0) return;
  await db.transaction().execute(async (transaction) => {
    for (const { id, from, to } of moves) {
      await transaction
        .updateTable('alert_jobs')
        .set({ position: to, ...HEALTHY })
        .where((is) => is.and({ id, position: from }))
        .execute();
    }
  });
}
