import type { ConsoleDestination } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { Stack } from '../ui/layout';
import { RecentSearchList } from './RecentSearchList';
import { SavedSearchList } from './SavedSearchList';
import { SavedSearchRun } from './SavedSearchRun';

export default function FindingScreens({
  destination: { screen, id = 'new' },
}: {
  readonly destination: ConsoleDestination;
}): ReactNode {
  if (screen === 'savedSearch') return <SavedSearchRun id={id} />;
  return (
    <Stack style={{ gap: 16 }}>
      <SavedSearchList />
      <RecentSearchList />
    </Stack>
  );
}
