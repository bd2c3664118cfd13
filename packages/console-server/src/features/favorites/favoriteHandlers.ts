import type { Source } from '@spillwatch/console-core';
import { requireOf, type Caller } from '../../auth/authorize';
import { isWithinScope, ownersColumn } from '../../db/owners';
import { readPaging, toPage } from '../../http/paging';
import type { Handlers } from '../../http/registerOperations';
import type { Installation } from '../../installation';
import { Refusal } from '../../Refusal';
import { sourceWithCode } from '../records/sourceWithCode';
import { checkFavorite } from './checkFavorite';
import { deleteFavorite, listFavorites, saveFavorite, type FavoriteRow } from './favorites';

/** A title is only a label, so a longer one is cut and not refused. */
const MAX_TITLE_LENGTH = 500;

function withoutSecrets({ fields }: Source, row: FavoriteRow): FavoriteRow {
  const record = JSON.parse(row.content) as Record<string, unknown>;
  let { title } = row;
  for (const [name, field] of Object.entries(fields)) {
    const secret = field.secret ? record[name] : null;
    if (secret == null) continue;
    if (typeof secret === 'string' && secret !== '') title = title.replaceAll(secret, '…');
    record[name] = null;
  }
  return { ...row, title, content: JSON.stringify(record) };
}

function toAnswer(saved: FavoriteRow, { access }: Caller) {
  const row = access.secrets ? saved : withoutSecrets(sourceWithCode(saved.type), saved);
  const { id, ref_id: refId, ref_url: refUrl, type, title, content, created_at: createdAt } = row;
  return { id, refId, refUrl, type, title, content, createdAt };
}

export function favoriteHandlers({
  db,
  index,
}: Installation): Handlers<'listFavorites' | 'createFavorite' | 'deleteFavorite'> {
  return {
    async listFavorites({ input, caller }) {
      if (input.type !== undefined) requireOf(caller, sourceWithCode(input.type));
      const paging = readPaging(input, ['createdAt', 'title']);
      const { rows, total } = await listFavorites(db, caller, input.type, paging);
      return toPage(
        rows.map((row) => toAnswer(row, caller)),
        total,
        paging,
      );
    },

    async createFavorite({ input, caller }) {
      const source = sourceWithCode(input.type);
      requireOf(caller, source);
      const copy = checkFavorite(input);
      // The index also knows the owners that no answer holds, such as a bot's hosts.
      const indexed = ownersColumn(source, copy) && (await index.get(source, input.refId, caller.access));
      const owners = ownersColumn(source, indexed || copy);
      if (!isWithinScope(owners, caller.access)) throw Refusal.notFound();

      const saved = await saveFavorite(db, {
        user_id: caller.id,
        type: input.type,
        ref_id: input.refId,
        ref_url: input.refUrl || null,
        title: input.title.slice(0, MAX_TITLE_LENGTH).toWellFormed(),
        content: input.content,
        owners,
      });
      return toAnswer(saved, caller);
    },

    async deleteFavorite({ input, caller }) {
      if (!(await deleteFavorite(db, caller, input.id))) throw Refusal.notFound();
      return null;
    },
  };
}
