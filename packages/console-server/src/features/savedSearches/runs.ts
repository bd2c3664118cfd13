import { hasEnded } from '@spillwatch/console-core';
import type { Caller } from '../../auth/authorize';
import type { Row } from '../../db/schema';
import type { Installation } from '../../installation';
import type { StoredSearch } from '../combined/readCombinedSearch';
import type { Company } from '../companies/companies';

type Stores = Pick<Installation, 'db' | 'index'>;
type Counts = Readonly<Record<string, number | undefined>>;

const termsOf = ({ scope, domains }: Company) => (scope === 'own' ? domains.toSorted().join() : '*');

/** A digest, so that the erasure of an address has nothing to find here. */
const cellKey = ({ index }: Stores, code: string, line: string) =>
  `${code}:${index.digestOf(`line:${line}`).slice(0, 16)}`;

const runOf = ({ db }: Stores, searchId: string) =>
  db.selectFrom('saved_runs').selectAll().where('search_id', '=', searchId).executeTakeFirst();

/** Makes a search the user's last run. Their first one is compared with the latest of a colleague's. */
export async function beginRun(
  { db }: Stores,
  savedId: string,
  search: Pick<StoredSearch, 'id' | 'createdAt'>,
  caller: Caller,
  isRetry: boolean,
): Promise<void> {
  const terms = termsOf(caller.company);
  const runs = await db
    .selectFrom('saved_runs')
    .selectAll()
    .where((is) => is.and({ saved_id: savedId, terms }))
    .orderBy('ran_at', 'desc')
    .execute();
  const own = runs.find((run) => run.user_id === caller.id);
  const last = own ?? runs[0];
  const counts = last?.counts ?? '{}';
  const previous =
    isRetry && own
      ? { previous_at: own.previous_at, previous_counts: own.previous_counts }
      : { previous_at: last?.ran_at ?? null, previous_counts: counts };
  const run: Row<'saved_runs'> = {
    saved_id: savedId,
    user_id: caller.id,
    search_id: search.id,
    ran_at: search.createdAt,
    terms,
    counts,
    ...previous,
  };
  await db
    .insertInto('saved_runs')
    .values(run)
    .onConflict((conflict) => conflict.columns(['saved_id', 'user_id']).doUpdateSet(run))
    .execute();
}

/** Keeps the counts of a run that has ended. A cell that has failed keeps its last count, so the next run misses no change. */
export async function keepCounts(stores: Stores, search: StoredSearch): Promise<void> {
  const run = await runOf(stores, search.id);
  if (!run || search.sources.some(({ subqueries }) => subqueries.some(({ status }) => !hasEnded(status))))
    return;
  const known = JSON.parse(run.counts) as Counts;
  const counts = search.sources.flatMap(({ source, subqueries }) =>
    subqueries.map(({ line, status, resultCount }) => {
      const key = cellKey(stores, source.code, line);
      return [key, status === 'FINISHED' ? resultCount : known[key]] as const;
    }),
  );
  await stores.db
    .updateTable('saved_runs')
    .set({ counts: JSON.stringify(Object.fromEntries(counts)) })
    .where('search_id', '=', search.id)
    .execute();
}

interface Comparison {
  readonly at: string | null;
  readonly countOf: (code: string, line: string) => number | null;
}

/** What a search is compared with, which is nothing unless it is a run. */
export async function comparisonOf(stores: Stores, searchId: string, company: Company): Promise<Comparison> {
  const run = await runOf(stores, searchId);
  if (!run?.previous_at || run.terms !== termsOf(company)) return { at: null, countOf: () => null };
  const counts = JSON.parse(run.previous_counts) as Counts;
  return { at: run.previous_at, countOf: (code, line) => counts[cellKey(stores, code, line)] ?? null };
}
