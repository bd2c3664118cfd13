import { initialSearch, searchQueryOptions, toSearchResult } from '@spillwatch/console-core';
import type { SearchResult, SearchState, Source, SourceRecord } from '@spillwatch/console-core';
import { useQuery } from '@tanstack/react-query';
import { useConsole } from '../provider/ConsoleContext';
import { useSessionGate } from '../provider/useSessionGate';

/** How a search stands, and a way to run it again. */
export interface LiveSearch<Row> extends SearchResult<Row> {
  /** Asks for the same page again. */
  readonly refresh: () => void;
}

/** Runs a search and follows it, as `SourceSearch` does, without any markup. */
export function useSearch<Row extends SourceRecord>(
  source: Source<Row>,
  state: Partial<SearchState>,
): LiveSearch<Row> {
  const { client } = useConsole();
  const gate = useSessionGate();
  const options = searchQueryOptions(
    client,
    source,
    gate.isOpen ? { ...initialSearch, ...state } : initialSearch,
  );
  // The cache is passed by hand, so that it never meets the host's.
  const query = useQuery(options, client.queries);
  if (gate.isOpen || !state.query) return { ...toSearchResult(query), refresh: () => void query.refetch() };
  return { status: gate.error ? 'failed' : 'loading', page: null, error: gate.error, refresh: gate.retry };
}
