import * as core from '@spillwatch/console-core';
import type { Source } from '@spillwatch/console-core';
import { accounts } from './accounts';
import { botRecords, bots } from './bots';
import { cards } from './cards';
import { certificates, domains } from './domains';
import { actors, posts } from './forums';
import { allHostileText } from './hostileText';
import { leakDocuments } from './leakDocuments';
import { hostileLeak, leaks } from './leaks';
import { pastes, victims } from './publications';
import { socialPosts } from './socialPosts';
import { hoursAgo } from './time';
import { externalDocuments, mails } from './web';

type Stored = { readonly id: string };

function withFigures(leak: (typeof leaks)[number]) {
  const members = accounts.filter((account) => account.leakId === leak.id);
  const websites = new Map<string, number>();
  for (const { website } of members) if (website) websites.set(website, (websites.get(website) ?? 0) + 1);
  return { ...leak, numberOfAccounts: members.length, websites: Object.fromEntries(websites) };
}

/** The record `hostile` of a source, with every kind of hostile text in each field that takes text. */
function hostileRecord({ fields }: Source) {
  const values = Object.entries(fields)
    .filter(([, { kind }]) => !['number', 'date', 'timestamp'].includes(kind))
    .map(([name]) => [name, allHostileText] as const);
  return { ...Object.fromEntries(values), id: 'hostile', leakId: hostileLeak.id, createdAt: hoursAgo(5000) };
}

/** A leak, as the simple leak search lists it. */
export function leakRowOf(leakId: string | null): Stored & Record<string, unknown> {
  const leak: Readonly<Record<string, unknown>> | undefined = leaks.find(({ id }) => id === leakId);
  if (!leak) throw new TypeError(`There is no leak "${leakId}".`);
  const { id, name, size, tags, createdAt } = leak;
  return { id: String(id), leakName: name, leakSize: size, leakTags: String(tags), createdAt };
}

const invented: [Source, readonly Stored[]][] = [
  [core.actorSource, actors],
  [core.botSource, bots],
  [core.botRecordSource, botRecords],
  [core.cardSource, cards],
  [core.certificateSource, certificates],
  [core.domainSource, domains],
  [core.externalSource, externalDocuments],
  [core.leakDocumentSource, leakDocuments],
  [core.mailSource, mails],
  [core.mailExternalSource, mails],
  [core.pasteSource, pastes],
  [core.postSource, posts],
  [core.ransomwareSource, victims],
  [core.socialSource, socialPosts],
];

const records = new Map<Source, readonly Stored[]>([
  ...invented.map(([source, rows]) => [source, [...rows, hostileRecord(source)]] as const),
  [core.accountSource, accounts],
  [core.leakSource, leaks.map(withFigures)],
  [core.leakDistinctSource, leaks.map(({ id }) => leakRowOf(id))],
]);

/** All that the fake server holds of a source. */
export function recordsOf(source: Source): readonly Stored[] {
  const rows = records.get(source);
  if (!rows) throw new TypeError(`No records have been invented for the source "${source.name}".`);
  return rows;
}
