import { sql, type Kysely } from 'kysely';
import { ownedBy, primary, required } from './columns';

export async function auditLog(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('audit_entries')
    .ifNotExists()
    .addColumn('id', 'text', primary)
    .addColumn('company_id', 'text', ownedBy('companies.id'))
    .addColumn('created_at', 'text', required)
    .addColumn('login', 'text')
    .addColumn('action', 'text', required)
    .addColumn('subject', 'text')
    .addColumn('sources', 'text', required)
    .addColumn('details', 'text', required)
    .addColumn('ip', 'text')
    .addColumn('user_agent', 'text')
    .execute();
  await db.schema
    .createIndex('audit_entries_by_company')
    .ifNotExists()
    .on('audit_entries')
    .columns(['company_id', 'id'])
    .execute();

  // An entry goes only with its company, and its subject changes only when an address is erased.
  const guards = {
    no_delete:
      'before delete on audit_entries when exists (select 1 from companies where id = old.company_id)',
    no_update:
      'before update of id, company_id, created_at, login, action, sources, details, ip, user_agent on audit_entries',
    no_rewording: "before update of subject on audit_entries when new.subject is not '(erased)'",
  };
  for (const [name, when] of Object.entries(guards))
    await sql
      .raw(
        `create trigger if not exists audit_${name} ${when} begin select raise(abort, 'The audit log is append-only.'); end`,
      )
      .execute(db);
}
