import type { Caller } from '../../auth/authorize';
import type { Database, Row } from '../../db/schema';
import { Refusal } from '../../Refusal';

export function requireAsset(db: Database, { company }: Caller, id: string): Promise<Row<'assets'>> {
  return db
    .selectFrom('assets')
    .selectAll()
    .where((is) => is.and({ id, company_id: company.id }))
    .executeTakeFirstOrThrow(() => Refusal.notFound());
}
