import { Kysely, SqliteDialect } from 'kysely';
import { openSqlite } from '../../db/openSqlite';
import type { LedgerEntry } from '../arrivalsOf';
import type { Engine } from '../engine';
import type { Walkers } from '../Walker';
import { bodyOf, connect, type Cluster } from './Cluster';
import { withinSpan } from './compileFilter';
import { createReader } from './createReader';
import { createSearcher } from './createSearcher';
import { createWalkers } from './createWalkers';
import { createWriter } from './createWriter';
import { refresh } from './indices';
import { createLedgerTables, type LedgerDatabase } from './ledgerTables';
import { purge } from './purge';
import type { SearchAddress } from './readSearchUrl';
import { SharedLedger } from './SharedLedger';

export interface OpenSearchOptions {
  readonly address: SearchAddress;
  readonly installationId: string;
  /** The ledger has connections of its own, since the company database's transactions read it. */
  readonly ledger: { readonly url: string } | { readonly file: string };
  readonly deadline: number;
}

export interface OpenSearch {
  readonly engine: Engine;
  readonly walkers: Walkers;
  readonly cluster: Cluster;
  readonly ledger: SharedLedger;
}

async function openLedgerDatabase(place: OpenSearchOptions['ledger']): Promise<LedgerDatabase> {
  if ('file' in place)
    return new Kysely({ dialect: new SqliteDialect({ database: openSqlite(place.file) }) });
  return (await import('../../db/postgres/openPostgres')).openPostgres(place.url, 'ledger');
}

async function salvage(
  cluster: Cluster,
  { source: name, first_seq: first, last_seq: last }: LedgerEntry,
): Promise<boolean> {
  await refresh(cluster, { name });
  const [query] = withinSpan({ after: String(first - 1), until: String(last) });
  const body: object = { query, size: 0 };
  const { hits } = await bodyOf<{ hits: { total: { value: number } } }>(
    cluster,
    cluster.client.search({
      index: cluster.namesOf({ name }).alias,
      body,
      allow_partial_search_results: false,
    }),
  );
  return hits.total.value > 0;
}

/** It asks nothing of the cluster yet, so a server starts, and users can be managed, while that is away. */
export async function openOpenSearch(options: OpenSearchOptions): Promise<OpenSearch> {
  const db = await openLedgerDatabase(options.ledger);
  await createLedgerTables(db).catch(async (error: unknown) => {
    await db.destroy();
    throw error;
  });
  const cluster = connect(options.address, options.installationId);
  const ledger = new SharedLedger(db, (batch) => salvage(cluster, batch));
  const engine: Engine = {
    ...createReader(createSearcher(cluster, ledger, options.deadline), ledger),
    ...createWriter(cluster, ledger),
    batchesAtOnce: 1,
    ledger,
    endImport: (importId) => ledger.endImport(importId),
    purge: () => purge(cluster),
    async close() {
      await cluster.client.close();
      await db.destroy();
    },
  };
  return { engine, walkers: createWalkers(cluster, ledger), cluster, ledger };
}
