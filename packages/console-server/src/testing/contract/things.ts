import { readFileSync } from 'node:fs';
import { sources } from '@spillwatch/console-core';
import { awaitExport, exportBody } from '../exportCalls';
import type { SignedIn } from '../startServer';
import { eventually } from '../userCalls';

/** Who besides its maker may reach each kind of thing that has an id. */
export const SHARED_WITH = {
  favorite: 'nobody',
  download: 'nobody',
  export: 'nobody',
  combinedSearch: 'nobody',
  report: 'nobody',
  triageChange: 'nobody',
  savedSearch: 'nobody',
  note: 'admins',
  self: 'admins',
  account: 'admins',
  alertJob: 'admins',
  alert: 'admins',
  EXTERNAL: 'company',
  MAIL_EXTERNAL: 'company',
  SOCIAL: 'company',
  domainRequest: 'company',
  asset: 'company',
  group: 'company',
  emptyGroup: 'company',
  template: 'company',
  sharedSearch: 'company',
} as const;

export type Thing = keyof typeof SHARED_WITH;
export type Things = Record<Thing, string>;

export const templateFile = () =>
  new File(
    [readFileSync(new URL('../../features/reports/fixtures/libreoffice.docx', import.meta.url))],
    'ours.docx',
  );

export async function idOf(asked: ReturnType<SignedIn['send']>): Promise<string> {
  const { status, text, body } = await asked;
  if (status !== 200) throw new Error(text);
  return body.id;
}

export const awaitReports = (user: SignedIn) =>
  eventually(async () =>
    (await user.column('status', '/report')).every((status: string) => /FINISHED|ERROR/.test(status)),
  );

/** Has a user make one of each thing that follows from a search. */
export async function makeFindings(user: SignedIn, templateId: string) {
  const live: Record<string, string> = {};
  for (const { code, search } of sources.filter((source) => source.search?.live))
    live[code] = (await user.searchLive(search?.path ?? '', { query: 'shared' })).id;
  const combinedSearch = await idOf(user.send('/generic/search', { query: 'shared' }));
  const report = await idOf(user.send('/report', { name: 'Ours', templateId, searchId: combinedSearch }));
  const { row } = await awaitExport(user, user.send('/export', exportBody('shared')));
  await awaitReports(user);
  return {
    ...(live as Pick<Things, 'EXTERNAL' | 'MAIL_EXTERNAL' | 'SOCIAL'>),
    domainRequest: (await user.searchLive('/domain/data/search', { query: 'shared.example' })).id as string,
    combinedSearch,
    report,
    export: row.id as string,
  };
}
