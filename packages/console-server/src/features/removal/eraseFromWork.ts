import { ERASED } from '../audit/auditLog';
import type { MentionTest } from './createMentionTest';
import type { Removal } from './Removal';
import { withoutMentions } from './withoutMentions';

const ROWS_AT_ONCE = 1000;

async function eraseFromNotes(removal: Removal, mentions: MentionTest): Promise<void> {
  const notes = await removal.installation.db
    .selectFrom('alert_notes')
    .select(['id', 'alert_id', 'text'])
    .execute();
  const found = notes.filter((note) => mentions(note.text) && !removal.hasRemoved(note.alert_id));
  await removal.removeCopies(
    'note',
    'alert_notes',
    found.map(({ id }) => id),
  );
}

/** A list loses the line, and keeps its others. */
async function eraseFromSavedSearches(removal: Removal, mentions: MentionTest): Promise<void> {
  const { db } = removal.installation;
  for (const { id, name, params, query } of await db.selectFrom('saved_searches').selectAll().execute()) {
    const isAboutIt = mentions(name) || mentions(params);
    if (!isAboutIt && !mentions(query)) continue;
    const rest = query.includes('\n') ? withoutMentions(query, mentions).trim() : '';
    if (isAboutIt || rest === '') await removal.removeCopies('saved-search', 'saved_searches', [id]);
    else {
      removal.count('saved-search', 'shortened', 1);
      if (!removal.isDryRun)
        await db.updateTable('saved_searches').set({ query: rest }).where('id', '=', id).execute();
    }
  }
}

/** Who searched, and when, stays on record. So does what was done to a console's account that is named after the address. */
async function eraseFromAuditLog(removal: Removal, mentions: MentionTest): Promise<void> {
  const { db } = removal.installation;
  const entries = db
    .selectFrom('audit_entries')
    .select(['id', 'subject'])
    .where('action', 'in', ['SEARCH', 'EXPORT', 'REPORT', 'DOWNLOAD']);
  for (let after: string | undefined = ''; after !== undefined;) {
    const rows: { id: string; subject: string | null }[] = await entries
      .where('id', '>', after)
      .orderBy('id')
      .limit(ROWS_AT_ONCE)
      .execute();
    // A report's file is named after its address.
    const ids = rows
      .filter(({ subject }) => subject && (mentions(subject) || mentions(subject.replace(/\.\w+$/, ''))))
      .map(({ id }) => id);
    removal.count('audit-entry', 'shortened', ids.length);
    if (!removal.isDryRun && ids.length > 0)
      await db.updateTable('audit_entries').set({ subject: ERASED }).where('id', 'in', ids).execute();
    after = rows.at(-1)?.id;
  }
}

/** Takes an address out of what users wrote and did: notes, saved searches and the audit log. Call it after its alerts have gone. */
export async function eraseFromWork(removal: Removal, mentions: MentionTest): Promise<void> {
  await eraseFromNotes(removal, mentions);
  await eraseFromSavedSearches(removal, mentions);
  await eraseFromAuditLog(removal, mentions);
}
