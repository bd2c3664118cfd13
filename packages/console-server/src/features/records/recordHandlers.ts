import { checkQuery, describeProblem, initialSearch, limits, type Source } from '@spillwatch/console-core';
import { readPaging, toPage, type PagingInput, type SpringPage } from '../../http/paging';
import type { Handler } from '../../http/registerOperations';
import { Refusal } from '../../Refusal';
import { createHighlighter } from '../../search/createHighlighter';
import type { IndexedRecord } from '../../search/engine';
import type { SearchIndex } from '../../search/SearchIndex';

type SearchInput = PagingInput & { readonly query: string; readonly highlight: boolean };

/** Serves the search of any source. */
export function searchHandler(
  index: SearchIndex,
  source: Source,
  highlightPrefix: string,
): Handler<SearchInput, SpringPage<IndexedRecord> & { truncated: boolean }> {
  return async ({ input, caller }) => {
    const parsed = checkQuery(input.query, source.fields, { min: limits.query.min, max: limits.sentQuery });
    if (!parsed.ok) throw Refusal.invalid('query', describeProblem(parsed.problem));

    const paging = readPaging(input, Object.keys(source.fields), initialSearch.sort);
    const { records, total, truncated } = await index.search(source, parsed.tree, paging, caller.access);
    const content = input.highlight
      ? records.map(createHighlighter(source, parsed.tree, highlightPrefix))
      : records;
    return { ...toPage(content, total, paging), truncated };
  };
}

/** Serves the detail of any source. A record outside the caller's scope does not exist for them. */
export function detailHandler(index: SearchIndex, source: Source): Handler<{ id: string }, IndexedRecord> {
  return async ({ input, caller }) => {
    const record = await index.get(source, input.id, caller.access);
    if (!record) throw new Refusal(404, 'Object not found');
    return record;
  };
}
