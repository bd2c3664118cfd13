import type { AlertStatus, AlertType } from '@spillwatch/console-core';
import { sql } from 'kysely';
import type { Caller } from '../../auth/authorize';
import type { Database } from '../../db/schema';
import { readPaging, toPage } from '../../http/paging';
import type { Handlers } from '../../http/registerOperations';
import { Refusal } from '../../Refusal';
import { requireAsset } from '../assets/requireAsset';
import { requireJob } from './alertJobs';
import { alertsSeenBy, type AlertQuery } from './visibleAlerts';

interface Filter {
  readonly assetId?: string | undefined;
  readonly jobId?: string | undefined;
  readonly type?: AlertType | null | undefined;
}

/** What each field sorts by. */
const ORDERS: Readonly<Record<string, string>> = {
  id: 'event.id',
  createdAt: 'event.created_at',
  keyword: 'lower(job.keyword)',
  type: 'job.type',
  status: 'event.status',
  errorMessage: "coalesce(event.error_message, '')",
  body: 'lower(event.body)',
  jobId: 'event.job_id',
  accountLogin: 'users.login_key',
};

const ID_LENGTH = 36;

const answering = (alerts: AlertQuery) =>
  alerts
    .select(['event.id', 'event.created_at as createdAt', 'job.keyword', 'job.type', 'event.status'])
    .select([
      'event.error_message as errorMessage',
      'event.body',
      'job.id as jobId',
      'users.login as accountLogin',
    ]);

export function alertHandlers(db: Database): Handlers<'listAlerts' | 'getAlert' | 'setAlertStatus'> {
  async function filtered(caller: Caller, { assetId, jobId, type }: Filter, status?: AlertStatus) {
    let alerts = alertsSeenBy(db, caller);
    if (assetId) alerts = alerts.where('job.asset_id', '=', (await requireAsset(db, caller, assetId)).id);
    if (jobId) alerts = alerts.where('event.job_id', '=', (await requireJob(db, caller, jobId)).id);
    if (type) alerts = alerts.where('job.type', '=', type);
    // In an object, because a query cannot be what a promise resolves to.
    return { alerts: status ? alerts.where('event.status', '=', status) : alerts };
  }

  return {
    async listAlerts({ input, caller }) {
      const paging = readPaging(input, Object.keys(ORDERS));
      const { alerts } = await filtered(caller, input, input.status);
      const { count } = await alerts.select(({ fn }) => fn.countAll().as('count')).executeTakeFirstOrThrow();
      if (paging.offset >= Number(count)) return toPage([], Number(count), paging);

      const sorted = paging.sort.reduce(
        (query, { field, direction }) => query.orderBy(sql.raw(ORDERS[field] ?? 'event.id'), direction),
        answering(alerts),
      );
      const rows = await sorted.orderBy('event.id').limit(paging.size).offset(paging.offset).execute();
      return toPage(rows, Number(count), paging);
    },

    getAlert: ({ input, caller }) =>
      answering(alertsSeenBy(db, caller))
        .where('event.id', '=', input.id)
        .executeTakeFirstOrThrow(() => Refusal.notFound()),

    async setAlertStatus({ input, caller }) {
      const includes = input.includeIdStrategy === 'INCLUDE';
      // No other text is an id, and no request holds more ids than a statement takes.
      const ids = ['', ...input.queryIds.filter(({ length }) => length === ID_LENGTH)];
      const { alerts } = await filtered(caller, input);
      const { numUpdatedRows } = await db
        .updateTable('alert_events')
        .set({ status: input.status, error_message: null })
        .where('id', 'in', alerts.select('event.id').where('event.id', includes ? 'in' : 'not in', ids))
        .executeTakeFirst();
      if (includes && input.queryIds.length > 0 && numUpdatedRows === 0n) throw Refusal.notFound();
      return null;
    },
  };
}
