import type { Brand } from '../brand/brand';
import { spellField } from '../brand/spellField';
import { can } from '../contract/access';
import { endpointOf, type Source } from '../contract/defineSource';
import type { User } from '../contract/user';
import { declaredName } from '../query/fieldNames';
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

function screenPath(path: string, brand: Brand | undefined): string {
  return path.replace(/^\/leak(?=\/|$)/, `/${brand?.urlSegment ?? brand?.noun ?? 'leak'}`);
}

function printSearch({ query, page, size, sort }: SearchState, source: Source, brand?: Brand): string {
  const parameters = new URLSearchParams();
  if (query !== '') parameters.set('query', redactQuery(query, source.fields));
  if (page > 0) parameters.set('page', String(page + 1));
  if (size !== initialSearch.size) parameters.set('size', String(size));
  if (printSort(sort) !== printSort(initialSearch.sort)) {
    parameters.set('sort', printSort({ ...sort, field: spellField(sort.field, brand) }));
  }
  const text = parameters.toString();
  return text && `?${text}`;
}

function parseSearch(parameters: URLSearchParams, source: Source): SearchState {
  const page = Number(parameters.get('page'));
  const size = Number(parameters.get('size'));
  const sort = parseSort(parameters.get('sort') ?? '');
  const field = sort && declaredName(sort.field, source.fields);
  return {
    query: parameters.get('query')?.trim() ?? '',
    page: Number.isSafeInteger(page) && page > 1 ? page - 1 : 0,
    size: pageSizes.includes(size) ? size : initialSearch.size,
    sort: sort && field ? { ...sort, field } : initialSearch.sort,
  };
}

/** The console's path for a destination. Pages count from 1 there, and secrets in a query are left out. */
export function toPath(destination: Destination, brand?: Brand): string {
  const { source } = destination;
  const screen = screenPath(endpointOf(source, destination.screen).screen, brand);
  return destination.screen === 'search'
    ? screen + printSearch(destination.search ?? initialSearch, source, brand)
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
export function fromPath(path: string, sources: readonly Source[], brand?: Brand): Destination | null {
  const [, location = '', parameters] = /^([^?#]*)(?:\?([^#]*))?/.exec(path) ?? [];
  const pathname = location.replace(/\/$/, '');

  // Static segments win over an id.
  const searched = sources.find(
    (source) => source.search && screenPath(source.search.screen, brand) === pathname,
  );
  if (searched) {
    return {
      screen: 'search',
      source: searched,
      search: parseSearch(new URLSearchParams(parameters), searched),
    };
  }
  for (const source of sources) {
    const id = source.detail && matchId(screenPath(source.detail.screen, brand), pathname);
    if (id) return { screen: 'detail', source, id };
  }
  return null;
}
