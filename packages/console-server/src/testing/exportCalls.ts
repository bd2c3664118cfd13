import { eventually, type UserCalls } from './userCalls';

/** All rows of the accounts that a query finds, as JSON, unless `more` says otherwise. */
export const exportBody = (query: string | object, more: object = {}) => ({
  type: 'JSON',
  sources: ['ACCOUNT'],
  query: JSON.stringify(typeof query === 'string' ? { query } : query),
  includeIdStrategy: 'EXCLUDE',
  queryIds: [],
  prettyPrint: false,
  sortField: 'createdAt',
  sortDirection: 'desc',
  ...more,
});

export async function listedExport(user: UserCalls, id: string) {
  return (await user.api('/export', { size: 2000 })).body.content.find(
    (row: { id: string }) => row.id === id,
  );
}

/** Waits for an export that was just asked for, and gives its row and its download. */
export async function awaitExport(user: UserCalls, asked: ReturnType<UserCalls['send']>) {
  const { status, text, body } = await asked;
  if (status !== 200) throw new Error(text);
  const row = await eventually(async () => {
    const listed = await listedExport(user, body.id);
    return ['FINISHED', 'ERROR'].includes(listed.status) && listed;
  });
  return { row, file: await user.api(`/export/${row.id}/download`) };
}

export const exportOf = (user: UserCalls, ...body: Parameters<typeof exportBody>) =>
  awaitExport(user, user.send('/export', exportBody(...body)));

export const exportedRows = async (user: UserCalls, ...body: Parameters<typeof exportBody>) =>
  JSON.parse((await exportOf(user, ...body)).file.text);
