import type { Caller } from '../../auth/authorize';
import { pageOfAll, readPaging } from '../../http/paging';
import type { Handlers } from '../../http/registerOperations';
import type { Installation } from '../../installation';
import { enforce, Refusal } from '../../Refusal';
import { requireAsset } from '../assets/requireAsset';
import { watchedSourceOf } from './alertKinds';
import { addJobs, fingerprintsOf, HEALTHY, jobsSeenBy, newJob, requireJob, type JobRow } from './alertJobs';
import { jobsFromSelection } from './jobsFromSelection';
import { limitAlertJobs } from './limitAlertJobs';
import { readKeyword, readsSecrets } from './readKeyword';
import { isAdmin } from './visibleAlerts';
import { requireOpen } from './whyClosed';

const SORTABLE =
  'id createdAt keyword type accountId accountLogin assetId alertCount status errorMessage active'.split(' ');

export function jobHandlers(
  installation: Installation,
): Handlers<'listAlertJobs' | 'createAlertJobs' | `${'get' | 'create' | 'update' | 'delete'}AlertJob`> {
  const { db, index } = installation;

  async function requireOwner(caller: Caller, id = caller.id): Promise<string> {
    const user = await db.selectFrom('users').select('company_id').where('id', '=', id).executeTakeFirst();
    if (id === caller.id || (isAdmin(caller) && user?.company_id === caller.company.id)) return id;
    throw new Refusal(404, 'Object not found', { accountId: 'There is no such account.' });
  }

  const add = ({ company }: Caller, field: string, jobs: readonly JobRow[]) =>
    db.transaction().execute(async (transaction) => {
      const added = await addJobs(transaction, jobs);
      if (added.length > 0) await limitAlertJobs(transaction, company.id, field);
      return added;
    });

  return {
    async listAlertJobs({ input, caller }) {
      const paging = readPaging(input, SORTABLE);
      if (input.assetId) await requireAsset(db, caller, input.assetId);
      return pageOfAll(await jobsSeenBy(db, caller, { assetId: input.assetId }), paging);
    },

    getAlertJob: ({ input, caller }) => requireJob(db, caller, input.id),

    async createAlertJob({ input, caller }) {
      requireOpen('type', caller.company, input.type, false);
      const userId = await requireOwner(caller, input.accountId);
      const question = readKeyword(index, input.type, input.keyword);
      requireOpen('keyword', caller.company, input.type, readsSecrets(question));

      const job = await newJob(index, userId, question);
      const isKnown = (await fingerprintsOf(db, userId)).has(job.fingerprint);
      const added = isKnown ? [] : await add(caller, 'keyword', [{ ...job, active: input.active ? 1 : 0 }]);
      if (added.length === 0) enforce('keyword', { code: 'rules.jobExists' });
      return requireJob(db, caller, job.id);
    },

    async updateAlertJob({ input, caller }) {
      const { id, type } = await requireJob(db, caller, input.id);
      const change = input.active
        ? ({ active: 1, position: await index.ledger.head(watchedSourceOf(type)) } as const)
        : ({ active: 0 } as const);
      // Saving an active job again must not make it skip what it has yet to report.
      await db
        .updateTable('alert_jobs')
        .set({ ...change, ...HEALTHY })
        .where('id', '=', id)
        .where('active', '!=', change.active)
        .execute();
      return requireJob(db, caller, id);
    },

    async deleteAlertJob({ input, caller }) {
      const { id } = await requireJob(db, caller, input.id);
      await db.deleteFrom('alert_jobs').where('id', '=', id).execute();
      return null;
    },

    async createAlertJobs({ input, caller }) {
      const ids = await add(caller, 'queryIds', await jobsFromSelection(installation, caller, input));
      const jobs = await jobsSeenBy(db, caller, { ids });
      return jobs.sort((a, b) => a.keyword.localeCompare(b.keyword) || a.type.localeCompare(b.type));
    },
  };
}
