import * as core from '@spillwatch/console-core';
import {
  canOpen,
  type Destination,
  type KeyValueStorage,
  type Source,
  type User,
} from '@spillwatch/console-core';
import { preferredLeakSearch, type Icon } from '@spillwatch/console-widgets';
import {
  AtSign,
  BadgeCheck,
  Bug,
  Clipboard,
  CreditCard,
  Database,
  Globe,
  KeyRound,
  Lock,
  Mail,
  MessagesSquare,
  Telescope,
  VenetianMask,
} from 'lucide-react';

export interface MenuEntry {
  /** Its message is `screens.<label>`. */
  readonly label: string;
  readonly to: Destination;
  /** Another screen that the entry stands for. */
  readonly twin?: Destination;
}

export interface MenuSection {
  /** Its message is `sections.<name>`. */
  readonly name: string;
  readonly icon: Icon;
  readonly entries: readonly MenuEntry[];
}

const search = (source: Source, label = 'search'): MenuEntry => ({ label, to: { screen: 'search', source } });
const favorites = (source: Source, label = 'favorites'): MenuEntry => ({
  label,
  to: { screen: 'favorites', source },
});
const both = (source: Source) => [search(source), favorites(source)];

function leakEntries(preferred: Source): MenuEntry[] {
  const other = preferred === core.leakDistinctSource ? core.leakDocumentSource : core.leakDistinctSource;
  return [
    { ...search(preferred), twin: search(other).to },
    search(core.leakSource, 'list'),
    favorites(core.leakDistinctSource),
    favorites(core.leakDocumentSource, 'documentFavorites'),
    { label: 'downloads', to: { screen: 'page', source: core.leakSource, page: 'downloads' } },
  ];
}

// The icons are named here, since taking them from the views would load every view with the shell.
function allSections(storage: KeyValueStorage): MenuSection[] {
  return [
    { name: 'leaks', icon: Database, entries: leakEntries(preferredLeakSearch(storage)) },
    { name: 'accounts', icon: KeyRound, entries: both(core.accountSource) },
    {
      name: 'botnets',
      icon: Bug,
      entries: [
        search(core.botSource, 'bots'),
        search(core.botRecordSource, 'botRecords'),
        favorites(core.botSource, 'botFavorites'),
        favorites(core.botRecordSource, 'recordFavorites'),
      ],
    },
    {
      name: 'mails',
      icon: Mail,
      entries: [
        search(core.mailSource),
        search(core.mailExternalSource, 'externalMails'),
        favorites(core.mailSource),
        favorites(core.mailExternalSource, 'externalFavorites'),
      ],
    },
    { name: 'pastes', icon: Clipboard, entries: both(core.pasteSource) },
    { name: 'posts', icon: MessagesSquare, entries: both(core.postSource) },
    {
      name: 'actors',
      icon: VenetianMask,
      entries: [search(core.actorSource, 'list'), favorites(core.actorSource)],
    },
    { name: 'ransomware', icon: Lock, entries: both(core.ransomwareSource) },
    { name: 'domains', icon: Globe, entries: both(core.domainSource) },
    { name: 'certificates', icon: BadgeCheck, entries: both(core.certificateSource) },
    { name: 'cards', icon: CreditCard, entries: both(core.cardSource) },
    { name: 'social', icon: AtSign, entries: both(core.socialSource) },
    { name: 'external', icon: Telescope, entries: both(core.externalSource) },
  ];
}

/** The sections of the sidebar that a user's plan and roles allow. */
export function menuFor(user: User | null, storage: KeyValueStorage): MenuSection[] {
  return allSections(storage)
    .map((section) => ({ ...section, entries: section.entries.filter(({ to }) => canOpen(user, to)) }))
    .filter(({ entries }) => entries.length > 0);
}

/** Where a login leads: the account search, or else the first screen in the menu. */
export function homeOf(user: User | null, storage: KeyValueStorage): Destination | null {
  const { to } = search(core.accountSource);
  return canOpen(user, to) ? to : (menuFor(user, storage)[0]?.entries[0]?.to ?? null);
}

const kindOf = (destination: Destination) =>
  [destination.source.name, destination.screen, destination.screen === 'page' && destination.page].join();

export function isOfSource({ to, twin }: MenuEntry, destination: Destination | null): boolean {
  return destination !== null && [to.source, twin?.source].includes(destination.source);
}

export function standsFor({ to, twin }: MenuEntry, destination: Destination | null): boolean {
  return destination !== null && [to, twin].some((each) => each && kindOf(each) === kindOf(destination));
}

/** The section that a destination belongs to, and the label of its screen there. */
export function placeOf(
  destination: Destination,
  storage: KeyValueStorage,
): { section?: string; label: string } {
  const section = allSections(storage).find(({ entries }) =>
    entries.some((entry) => isOfSource(entry, destination)),
  );
  const entry = section?.entries.find((each) => standsFor(each, destination));
  const isFiles = destination.screen === 'page' && destination.page === 'files';
  return { section: section?.name, label: entry?.label ?? (isFiles ? 'files' : 'detail') };
}
