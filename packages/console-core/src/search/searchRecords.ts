import { ConsoleError } from '../client/ConsoleError';
import type { CallOptions, Client } from '../client/createClient';
import { endpointOf, type Source } from '../contract/defineSource';
import type { SourceRecord } from '../contract/field';
import type { Page } from '../contract/page';
import { checkQuery } from '../query/checkQuery';
import { printQuery } from '../query/printQuery';
import { limits } from '../rules/limits';
import { initialSearch, printSort, type SearchState } from './searchState';

/** A query as typed, with whatever differs from `initialSearch`. */
export type SearchRequest = Partial<SearchState> & {
  readonly query: string;
  /** Marks what matched. Read such values with `splitHighlights`. */
  readonly highlight?: boolean;
};

/** Gets one page of a search. A query with a mistake fails here, without a request. */
export async function searchRecords<Row extends SourceRecord>(
  client: Client,
  source: Source<Row>,
  request: SearchRequest,
  options?: CallOptions,
): Promise<Page<Row>> {
  const {
    page = initialSearch.page,
    size = initialSearch.size,
    sort = initialSearch.sort,
    highlight,
  } = request;
  const parsed = checkQuery(request.query, source.fields);
  if (!parsed.ok) throw new ConsoleError('invalidRequest', { problem: parsed.problem });

  const printed = printQuery(parsed.tree);
  // Printing drops needless quotes, which can take "ab" below the shortest query that servers accept.
  const query = printed.length < limits.query.min ? `(${printed})` : printed;
  return client.call(
    endpointOf(source, 'search'),
    { query, page, size, sort: [printSort(sort)], highlight },
    options,
  );
}
