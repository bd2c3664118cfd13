import { changeSearch, initialSearch } from '@spillwatch/console-core';
import type { ConsoleError, Page, PageInput, SearchState, Sort } from '@spillwatch/console-core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { useConsole } from '../provider/ConsoleContext';

type Paging = Pick<SearchState, 'page' | 'size' | 'sort'>;

export interface PagedList<Loaded> {
  readonly paging: Paging;
  readonly change: (change: Partial<Paging>) => void;
  /** The previous page, while another loads. */
  readonly page: Loaded | null;
  readonly loading: boolean;
  readonly error: ConsoleError | null;
  readonly refresh: () => void;
}

interface ListOptions<Loaded> {
  /** Defaults to the newest first. */
  readonly sort?: Sort;
  /** Milliseconds until a page is asked for again, or false. */
  readonly pollAfter?: (page: Loaded) => number | false;
}

/** Pages through a list, which is fetched anew whenever it comes back into view. Use it inside `SignedIn`, under a React key that follows `key`. */
export function usePagedList<Loaded extends Page<unknown>>(
  key: readonly unknown[],
  load: (input: PageInput, options: { signal: AbortSignal }) => Promise<Loaded>,
  { sort = initialSearch.sort, pollAfter }: ListOptions<Loaded> = {},
): PagedList<Loaded> {
  const { client } = useConsole();
  const [state, setState] = useState({ ...initialSearch, sort });
  const input = { page: state.page, size: state.size, sort: [`${state.sort.field},${state.sort.direction}`] };
  const { data, error, isFetching, isPlaceholderData, refetch } = useQuery<Loaded, ConsoleError>(
    {
      queryKey: [...key, input],
      queryFn: ({ signal }) => load(input, { signal }),
      staleTime: 0,
      structuralSharing: false,
      placeholderData: keepPreviousData,
      refetchInterval: (query) =>
        (query.state.data && !query.state.error && pollAfter?.(query.state.data)) || false,
    },
    client.queries,
  );

  // Removing the last row of the last page leads to the page before.
  const isPastEnd = data?.content.length === 0 && !isPlaceholderData && !isFetching && state.page > 0;
  if (isPastEnd)
    setState({
      ...state,
      page: Math.max(0, Math.min(state.page, Math.ceil(data.totalElements / state.size)) - 1),
    });

  return {
    paging: state,
    change: (change) => setState(changeSearch(state, change)),
    page: error ? null : (data ?? null),
    loading: isFetching,
    error: isFetching ? null : error,
    refresh: () => void refetch(),
  };
}
