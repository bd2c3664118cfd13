import { can } from '../contract/access';
import { endpointOf, type Source } from '../contract/defineSource';
import { fieldNamed } from '../contract/field';
import type { User } from '../contract/user';
import { redactQuery } from '../query/redactQuery';
import { initialSearch, pageSizes, parseSort, printSort, type SearchState } from '../search/searchState';

/** A place in the console. Widgets emit these, and the host decides what a link to one is. */
export type Destination =
  | { readonly screen: 'search'; readonly source: Source; readonly search?: SearchState }
  | { readonly screen: 'detail'; readonly source: Source; readonly id: string };

/** Whether a user may open a destination. */
export function canOpen(user: User | null, { source, screen }: Destination): boolean {
  const endpoint = source[screen];
  return endpoint !== undefined && can(user, endpoint);
}

function printSearch({ query, page, size, sort }: SearchState, source: Source): string {
  const parameters = new URLSearchParams();
  if (query !== '') parameters.set('query', redactQuery(query, source.fields));
  if (page > 0) parameters.set('page', String(page + 1));
  if (size !== initialSearch.size) parameters.set('size', String(size));
  if (printSort(sort) !== printSort(initialSearch.sort)) parameters.set('sort', printSort(sort));
  const text = parameters.toString();
  return text && `?${text}`;
}

function parseSearch(parameters: URLSearchParams, source: Source): SearchState {
  const page = Number(parameters.get('page'));
  const size = Number(parameters.get('size'));
  const sort = parseSort(parameters.get('sort') ?? '');
  return {
    query: parameters.get('query')?.trim() ?? '',
    page: Number.isSafeInteger(page) && page > 1 ? page - 1 : 0,
    size: pageSizes.includes(size) ? size : initialSearch.size,
    sort: sort && fieldNamed(source.fields, sort.field) ? sort : initialSearch.sort,
  };
}

/** The console's path for a destination. Pages count from 1 there, and secrets in a query are left out. */
export function toPath(destination: Destination): string {
  const { source } = destination;
  const { screen } = endpointOf(source, destination.screen);
  return destination.screen === 'search'
    ? screen + printSearch(destination.search ?? initialSearch, source)
    : screen.replace('{id}', encodeURIComponent(destination.id));
}

function matchId(template: string, pathname: string): string | null {
  const [, encoded] = new RegExp(`^${template.replace('{id}', '([^/]+)')}$`).exec(pathname) ?? [];
  try {
    return encoded === undefined ? null : decodeURIComponent(encoded);
  } catch {
    return null;
  }
}

/** The destination of a path, or null if none of the sources has it. Parameters that make no sense get their defaults. */
export function fromPath(path: string, sources: readonly Source[]): Destination | null {
  const [, location = '', parameters] = /^([^?#]*)(?:\?([^#]*))?/.exec(path) ?? [];
  const pathname = location.replace(/\/$/, '');

  // Static segments win over an id.
  const searched = sources.find((source) => source.search?.screen === pathname);
  if (searched) {
    return {
      screen: 'search',
      source: searched,
      search: parseSearch(new URLSearchParams(parameters), searched),
    };
  }
  for (const source of sources) {
    const id = source.detail && matchId(source.detail.screen, pathname);
    if (id) return { screen: 'detail', source, id };
  }
  return null;
}
