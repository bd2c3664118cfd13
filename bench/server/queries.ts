import { accountAt, chance, COMMON_DOMAIN, MILLION, surnameOf } from './accounts';
import type { Imported } from './installations';

export interface Asked {
  readonly query: string;
  readonly sort?: string;
}

/** Gives the query of one sample. Wherever a kind allows it, each sample asks for something else. */
export type QueryKind = (sample: number, data: Imported) => Asked;

const someAccount = (sample: number) => Math.floor(chance(sample, 50) * MILLION);
const someSurname = (sample: number) => surnameOf(someAccount(sample));

function importedBetween(sample: number, { began, seconds }: Imported): string {
  const start = 0.1 + 0.2 * chance(sample, 51);
  const [from, to] = [start, start + 0.4].map((share) =>
    new Date(began + share * seconds * 1000).toISOString(),
  );
  return `createdAt:[${from} TO ${to}]`;
}

function publishedBetween(sample: number): string {
  const year = 2016 + (sample % 8);
  return `leakPublishDate:[${year}-01-01 TO ${year + 2}-12-31]`;
}

export const queryKinds = {
  'one address': (sample) => ({ query: accountAt(someAccount(sample)).login }),
  'a domain with 13.9% of the rows': () => ({ query: COMMON_DOMAIN }),
  prefix: (sample) => ({ query: `${someSurname(sample).slice(0, 4)}*` }),
  'leading wildcard': (sample) => ({ query: `*${someSurname(sample).slice(-5)}` }),
  'field and range of import dates': (sample, data) => ({
    query: `login:${COMMON_DOMAIN} AND ${importedBetween(sample, data)}`,
  }),
  'field and range of publish dates': (sample) => ({
    query: `login:${COMMON_DOMAIN} AND ${publishedBetween(sample)}`,
  }),
  'fuzzy ~2': (sample) => ({ query: `${someSurname(sample)}~2` }),
  'that domain sorted by login': (sample) => ({
    query: COMMON_DOMAIN,
    sort: `login,${sample % 2 ? 'asc' : 'desc'}`,
  }),
} satisfies Record<string, QueryKind>;

export type KindName = keyof typeof queryKinds;
