import type { Database } from '../../db/schema';
import { chunksOf } from '../../search/lookups';

/** The part of a removal that counts rows, and deletes them unless it is a dry run. */
interface Remover {
  readonly installation: { readonly db: Database };
  readonly removeCopies: (
    name: string,
    table: 'alert_events' | 'alert_jobs' | 'assets',
    ids: readonly string[],
  ) => Promise<void>;
}

const ROWS_AT_ONCE = 1000;
const idsOf = (rows: readonly { id: string }[]) => rows.map(({ id }) => id);

/** Removes the alerts about these records. A leak's id takes those about anything in it. */
export async function eraseAlertsOfRecords(removal: Remover, recordIds: readonly string[]): Promise<void> {
  for (const ids of chunksOf(recordIds, ROWS_AT_ONCE)) {
    const events = await removal.installation.db
      .selectFrom('alert_events')
      .select('id')
      .where((is) => is.or([is('record_id', 'in', ids), is('leak_id', 'in', ids)]))
      .execute();
    await removal.removeCopies('alert', 'alert_events', idsOf(events));
  }
}

/** Removes the alerts that hold an address, and the jobs and assets that name it, with their alerts. */
export async function eraseAlertsMentioning(
  removal: Remover,
  mentions: (text: string) => boolean,
): Promise<void> {
  const { db } = removal.installation;
  const assets = (await db.selectFrom('assets').selectAll().execute()).filter(({ name, value }) =>
    mentions(`${name}\n${value}`),
  );
  const assetIds = new Set<string | null>(idsOf(assets));
  const jobs = (await db.selectFrom('alert_jobs').selectAll().execute()).filter(
    (job) => assetIds.has(job.asset_id) || mentions(`${job.keyword}\n${job.query}`),
  );
  const jobIds = new Set(idsOf(jobs));

  for (let after: string | undefined = ''; after !== undefined;) {
    const events = await db
      .selectFrom('alert_events')
      .select(['id', 'job_id', 'body'])
      .where('id', '>', after)
      .orderBy('id')
      .limit(ROWS_AT_ONCE)
      .execute();
    const found = events.filter((event) => jobIds.has(event.job_id) || mentions(event.body));
    await removal.removeCopies('alert', 'alert_events', idsOf(found));
    after = events.at(-1)?.id as string | undefined;
  }
  await removal.removeCopies('alert-job', 'alert_jobs', [...jobIds]);
  await removal.removeCopies('asset', 'assets', idsOf(assets));
}
