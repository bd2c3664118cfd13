import { initialSearch, type Destination, type SourceRecord } from '@spillwatch/console-core';
import type { ComponentType } from 'react';
import { useConsole } from '../provider/ConsoleContext';
import type { SourceView } from './defineSourceView';
import { SourceDetail } from './SourceDetail';
import { SourceSearch } from './SourceSearch';

/** The component that shows any destination of one source. */
export function screenOf<Row extends SourceRecord, Detail extends Row>(
  view: SourceView<Row, Detail>,
): ComponentType<{ readonly destination: Destination }> {
  return function SourceScreen({ destination }) {
    const navigate = useConsole().navigation?.navigate;
    if (destination.screen === 'detail') return <SourceDetail view={view} id={destination.id} />;

    const state = destination.search ?? initialSearch;
    // Where the host navigates, each change of a search is a step in its history.
    return navigate ? (
      <SourceSearch view={view} value={state} onChange={(search) => navigate({ ...destination, search })} />
    ) : (
      <SourceSearch view={view} defaultValue={state} />
    );
  };
}
