import {
  initialSearch,
  printQuery,
  spellField,
  type Destination,
  type Source,
} from '@spillwatch/console-core';
import { useConsole } from '../provider/ConsoleContext';

/** The search for one value of a field. It is printed from a tree, so the value cannot become syntax. */
export function useSearchFor(source: Source, field: string, text: string): Destination {
  const query = printQuery({ type: 'term', field: spellField(field, useConsole().brand), text });
  return { screen: 'search', source, search: { ...initialSearch, query } };
}
