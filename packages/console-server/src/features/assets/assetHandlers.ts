import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import type { Caller } from '../../auth/authorize';
import type { Database } from '../../db/schema';
import { pageOfAll, readPaging } from '../../http/paging';
import type { Handlers } from '../../http/registerOperations';
import type { Installation } from '../../installation';
import { enforce, enforceAll, Refusal } from '../../Refusal';
import { limitAlertJobs } from '../alerts/limitAlertJobs';
import { alertsSeenBy } from '../alerts/visibleAlerts';
import { deriveJobs } from './deriveJobs';
import { checkDescribed, describedColumns, named } from './described';
import { requireGroup } from './groupHandlers';
import { readAsset, type NewAsset } from './readAsset';
import { requireAsset } from './requireAsset';

const SORTABLE = 'id createdAt name description assetGroupId type subType value numberOfAlerts'.split(' ');

async function assetsOf(
  db: Database,
  caller: Caller,
  filter: { id?: string; group_id?: string; type?: string },
) {
  const alertCount = alertsSeenBy(db, caller)
    .where('job.asset_id', '=', sql.ref<string>('assets.id'))
    .select(({ fn }) => fn.countAll().as('count'));
  const rows = await db
    .selectFrom('assets')
    .select(['id', 'name', 'description', 'created_at as createdAt', 'group_id as assetGroupId'])
    .select(['type', 'sub_type as subType', 'value', alertCount.as('count')])
    .where((is) => is.and({ ...filter, company_id: caller.company.id }))
    .execute();
  return rows.map(({ count, ...asset }) => ({ ...asset, numberOfAlerts: Number(count) }));
}

/** Adds an asset together with its jobs, and gives its id. */
export async function addAsset(
  { db, index }: Installation,
  { id: userId, company }: Pick<Caller, 'id' | 'company'>,
  input: NewAsset,
  groupId: string | null,
): Promise<string> {
  const asset = {
    id: randomUUID(),
    company_id: company.id,
    group_id: groupId,
    user_id: userId,
    ...readAsset(index, input),
    derived_types: '',
    derived_under: '',
    created_at: new Date().toISOString(),
  };
  await db.transaction().execute(async (transaction) => {
    const { numInsertedOrUpdatedRows } = await transaction
      .insertInto('assets')
      .values(asset)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    if (!numInsertedOrUpdatedRows) enforce('value', { code: 'rules.assetExists' });
    await deriveJobs(transaction, index, company, asset);
    await limitAlertJobs(transaction, company.id, 'value');
  });
  return asset.id;
}

export function assetHandlers(
  installation: Installation,
): Handlers<'listAssets' | `${'get' | 'create' | 'update' | 'delete'}Asset`> {
  const { db } = installation;
  const groupIn = async (caller: Caller, { assetGroupId: id }: { assetGroupId?: string | undefined }) =>
    id === undefined ? null : (await requireGroup(db, caller, id, 'assetGroupId')).id;

  async function answer(caller: Caller, id: string) {
    const [asset] = await assetsOf(db, caller, { id });
    if (!asset) throw Refusal.notFound();
    return asset;
  }

  return {
    async listAssets({ input, caller }) {
      const paging = readPaging(input, SORTABLE);
      const type = input.type === 'ALL' ? undefined : input.type;
      const assets = await assetsOf(db, caller, {
        type,
        group_id: (await groupIn(caller, input)) ?? undefined,
      });
      return pageOfAll(named(assets, input.name), paging);
    },

    getAsset: ({ input, caller }) => answer(caller, input.id),

    createAsset: async ({ input, caller }) =>
      answer(caller, await addAsset(installation, caller, input, await groupIn(caller, input))),

    async updateAsset({ input, caller }) {
      const { id } = await requireAsset(db, caller, input.id);
      enforceAll(checkDescribed(input));
      const columns = { ...describedColumns(input), group_id: await groupIn(caller, input) };
      await db.updateTable('assets').set(columns).where('id', '=', id).execute();
      return answer(caller, id);
    },

    async deleteAsset({ input, caller }) {
      const { id } = await requireAsset(db, caller, input.id);
      await db.deleteFrom('assets').where('id', '=', id).execute();
      return null;
    },
  };
}
