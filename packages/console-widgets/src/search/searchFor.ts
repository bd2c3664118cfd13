import { initialSearch, printQuery, type Destination, type Source } from '@spillwatch/console-core';

/** The search for one value of a field. It is printed from a tree, so the value cannot become syntax. */
export function searchFor(source: Source, field: string, text: string): Destination {
  return {
    screen: 'search',
    source,
    search: { ...initialSearch, query: printQuery({ type: 'term', field, text }) },
  };
}
