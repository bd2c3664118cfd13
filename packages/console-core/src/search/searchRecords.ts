import { ConsoleError } from '../client/ConsoleError';
import type { CallOptions, Client } from '../client/createClient';
import { endpointOf, type Source } from '../contract/defineSource';
import type { SourceRecord } from '../contract/field';
import type { Page } from '../contract/page';
import { checkQuery } from '../query/checkQuery';
import { printQuery } from '../query/printQuery';
import { limits } from '../rules/limits';
import { extractHighlights, type Highlights } from './highlights';
import { initialSearch, printSort, type SearchState } from './searchState';

/** A query as typed, with whatever differs from `initialSearch`. */
export type SearchRequest = Partial<SearchState> & {
  readonly query: string;
  /** Also asks what matched in each value. */
  readonly highlight?: boolean;
};

/** One page of a search. */
export interface SearchPage<Row> extends Page<Row> {
  /** Empty unless they were asked for. */
  readonly highlights: Highlights;
}

/** Gets one page of a search. A query with a mistake fails here, without a request. */
export async function searchRecords<Row extends SourceRecord>(
  client: Client,
  source: Source<Row>,
  request: SearchRequest,
  options?: CallOptions,
): Promise<SearchPage<Row>> {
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
  const found = await client.call(
    endpointOf(source, 'search'),
    { query, page, size, sort: [printSort(sort)], highlight },
    options,
  );
  return {
    ...found,
    ...(highlight ? extractHighlights(found.content, source.fields) : { highlights: new Map() }),
  };
}
