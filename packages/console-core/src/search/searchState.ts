/** The order of a list. */
export interface Sort {
  /** One of the source's fields. */
  readonly field: string;
  /** `asc` is smallest, oldest or A first. */
  readonly direction: 'asc' | 'desc';
}

/** What a search screen shows. */
export interface SearchState {
  /** As typed. Empty before the first search. */
  readonly query: string;
  /** Counted from 0. */
  readonly page: number;
  /** Rows a page. */
  readonly size: number;
  /** The order of the rows. */
  readonly sort: Sort;
}

/** A search screen before anything is done. */
export const initialSearch: SearchState = {
  query: '',
  page: 0,
  size: 10,
  sort: { field: 'createdAt', direction: 'desc' },
};

/** The page sizes that a search screen offers. */
export const pageSizes: readonly number[] = [10, 20, 50, 100, 500, 1000];

export function printSort({ field, direction }: Sort): string {
  return `${field},${direction}`;
}

/** Reads `field`, `field,asc` or `field,desc`. */
export function parseSort(text: string): Sort | null {
  const [, field, direction = 'asc'] = /^(\w+)(?:,\s*(asc|desc))?$/i.exec(text.trim()) ?? [];
  return field ? { field, direction: direction.toLowerCase() === 'asc' ? 'asc' : 'desc' } : null;
}

/** Applies a change. A new query starts on the first page, and a new page size keeps the first row in view. */
export function changeSearch(state: SearchState, change: Partial<SearchState>): SearchState {
  const query = change.query?.trim() ?? state.query;
  const size = change.size ?? state.size;
  const page = change.page ?? (query === state.query ? Math.floor((state.page * state.size) / size) : 0);
  return { query, page, size, sort: change.sort ?? state.sort };
}
