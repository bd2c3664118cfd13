import { canOpen, type Destination, type Source, type User } from '@spillwatch/console-core';
import { accountView, type Icon } from '@spillwatch/console-widgets';

export interface MenuSection {
  readonly source: Source;
  readonly icon: Icon;
  readonly entries: readonly Destination[];
}

const views = [accountView];

/** The sections of the sidebar that a user's plan and roles allow. */
export function menuFor(user: User | null): MenuSection[] {
  return views
    .map(({ source, icon }) => {
      const entries: Destination[] = [{ screen: 'search', source }];
      return { source, icon, entries: entries.filter((entry) => canOpen(user, entry)) };
    })
    .filter(({ entries }) => entries.length > 0);
}

/** Where a login leads: the first screen in the menu. */
export function homeOf(user: User | null): Destination | null {
  return menuFor(user)[0]?.entries[0] ?? null;
}
