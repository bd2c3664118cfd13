import { randomUUID } from 'node:crypto';
import type { Caller } from '../../auth/authorize';
import { nameKey } from '../../db/nameKey';
import type { Database } from '../../db/schema';
import { pageOfAll, readPaging } from '../../http/paging';
import type { Handlers } from '../../http/registerOperations';
import { enforce, enforceAll, Refusal } from '../../Refusal';
import { checkDescribed, describedColumns, named, type Described } from './described';

const SORTABLE = ['id', 'createdAt', 'name', 'description', 'numberOfAssets'];
const NAME_TAKEN = { code: 'rules.nameTaken' };

interface Group extends Record<string, unknown> {
  id: string;
  name: string;
  description: string | null;
  createdAt: string;
  numberOfAssets: number;
}

async function groupsOf(db: Database, { company }: Caller, id?: string): Promise<Group[]> {
  const rows = await db
    .selectFrom('asset_groups as listed')
    .leftJoin('assets', 'assets.group_id', 'listed.id')
    .select(['listed.id', 'listed.name', 'listed.description', 'listed.created_at as createdAt'])
    .select(({ fn }) => fn.count('assets.id').as('count'))
    .where('listed.company_id', '=', company.id)
    .$if(id !== undefined, (query) => query.where('listed.id', '=', id ?? ''))
    .groupBy('listed.id')
    .execute();
  return rows.map(({ count, ...group }) => ({ ...group, numberOfAssets: Number(count) }));
}

export async function requireGroup(db: Database, caller: Caller, id: string, field?: string): Promise<Group> {
  const [group] = await groupsOf(db, caller, id);
  if (group) return group;
  throw field
    ? new Refusal(404, 'Object not found', { [field]: 'There is no such group.' })
    : Refusal.notFound();
}

function columnsOf(input: Described) {
  enforceAll(checkDescribed(input));
  const columns = describedColumns(input);
  return { ...columns, name_key: nameKey(columns.name) };
}

/** Gives its id. */
export async function addGroup(db: Database, companyId: string, input: Described): Promise<string> {
  const id = randomUUID();
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('asset_groups')
    .values({ id, company_id: companyId, ...columnsOf(input), created_at: new Date().toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (!numInsertedOrUpdatedRows) enforce('name', NAME_TAKEN);
  return id;
}

export function groupHandlers(
  db: Database,
): Handlers<'listAssetGroups' | `${'get' | 'create' | 'update' | 'delete'}AssetGroup`> {
  return {
    listAssetGroups: async ({ input, caller }) =>
      pageOfAll(named(await groupsOf(db, caller), input.name), readPaging(input, SORTABLE)),

    getAssetGroup: ({ input, caller }) => requireGroup(db, caller, input.id),

    createAssetGroup: async ({ input, caller }) =>
      requireGroup(db, caller, await addGroup(db, caller.company.id, input)),

    async updateAssetGroup({ input, caller }) {
      const { id } = await requireGroup(db, caller, input.id);
      const columns = columnsOf(input);
      const namesakes = db
        .selectFrom('asset_groups')
        .select('id')
        .where((is) => is.and({ company_id: caller.company.id, name_key: columns.name_key }))
        .where('id', '!=', id);
      const { numUpdatedRows } = await db
        .updateTable('asset_groups')
        .set(columns)
        .where('id', '=', id)
        .where((is) => is.not(is.exists(namesakes)))
        .executeTakeFirst();
      if (!numUpdatedRows) enforce('name', NAME_TAKEN);
      return requireGroup(db, caller, id);
    },

    async deleteAssetGroup({ input, caller }) {
      const { id, numberOfAssets } = await requireGroup(db, caller, input.id);
      if (numberOfAssets > 0) enforce('id', { code: 'rules.groupHasAssets' });
      await db.deleteFrom('asset_groups').where('id', '=', id).execute();
      return null;
    },
  };
}
