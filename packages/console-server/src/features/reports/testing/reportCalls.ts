import type { SignedIn, TestServer } from '../../../testing/startServer';
import { eventually, type UserCalls } from '../../../testing/userCalls';

export const TEMPLATES = '/settings/report/template';
export const SEARCH = '/generic/search';

export function upload(
  server: TestServer,
  { token }: SignedIn,
  bytes: Uint8Array | string,
  name = 'Mine.docx',
) {
  const body = new FormData();
  body.set('file', new File([Buffer.from(bytes)], name));
  return server.request(`/svc-saas${TEMPLATES}`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}` },
    body,
  });
}

export const awaitReport = (user: UserCalls, id: string) =>
  eventually(async () =>
    (await user.api('/report', { size: 2000 })).body.content.find(
      (row: { id: string; status: string }) => row.id === id && ['FINISHED', 'ERROR'].includes(row.status),
    ),
  );

interface Order {
  readonly query: string;
  readonly services?: string[];
  readonly templateId?: string;
  readonly name?: string;
}

/** Asks for a search and at once for its report. */
export async function orderReport(
  user: UserCalls,
  { templateId = 'built-in', name = 'A report', ...search }: Order,
) {
  const searchId: string = (await user.send(SEARCH, search)).body.id;
  const ordered = await user.send('/report', { name, templateId, searchId });
  if (ordered.status !== 200) throw new Error(ordered.text);
  return { id: ordered.body.id as string, searchId };
}

export async function makeReport(user: SignedIn, order: Order) {
  const { id } = await orderReport(user, order);
  const row = await awaitReport(user, id);
  const answer = await user.api(`/report/${id}/download`);
  if (answer.status !== 200) throw new Error(answer.text);
  return { ...answer, id, row };
}
