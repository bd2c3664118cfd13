import type { Source } from '@spillwatch/console-core';
import { headerAliases } from './reading/headerAliases';
import type { ImportColumn } from './reading/types';

const SET_BY_THE_SERVER = new Set(['id', 'createdAt', 'leakId']);

/** The columns that a source's files can have. */
export function importColumns({ fields }: Source): ImportColumn[] {
  return Object.entries(fields)
    .filter(([name]) => !SET_BY_THE_SERVER.has(name))
    .map(([field, { kind, required, range }]) => ({
      field,
      kind: kind === 'number' || kind === 'date' ? kind : 'text',
      aliases: headerAliases[field] ?? [],
      required,
      exact: kind === 'exact',
      min: range?.[0],
      max: range?.[1],
    }));
}
