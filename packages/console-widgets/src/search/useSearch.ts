import { searchQueryOptions, toSearchResult } from '@spillwatch/console-core';
import type { SearchResult, SearchState, Source, SourceRecord } from '@spillwatch/console-core';
import { useQuery } from '@tanstack/react-query';
import { useConsole } from '../provider/ConsoleContext';

/** Runs a search and follows it, without any markup. Values carry highlights: see the core's `splitHighlights`. */
export function useSearch<Row extends SourceRecord>(
  source: Source<Row>,
  state: SearchState,
): SearchResult<Row> & { readonly refresh: () => void } {
  const { client } = useConsole();
  // The cache is passed by hand, so that it never meets the host's.
  const query = useQuery(searchQueryOptions(client, source, state), client.queries);
  return { ...toSearchResult(query), refresh: () => void query.refetch() };
}
