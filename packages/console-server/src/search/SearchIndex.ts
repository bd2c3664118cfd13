import { createHmac, createSecretKey } from 'node:crypto';
import { limits, type QueryNode, type Source } from '@spillwatch/console-core';
import { fieldNamed, leavesOf } from '@spillwatch/console-core/server';
import { Refusal } from '../Refusal';
import type { Engine, Filter, Hits, IncomingRecord, IndexedRecord } from './engine';
import type { Slice, Summary, SummaryRequest, Values, WriteResult } from './engine';

/** What a caller may see. */
export interface Access {
  /** Personal data is seen only where it holds one of these domains. Null sees all of it. */
  readonly domains: readonly string[] | null;
  readonly secrets: boolean;
}

/** For the command line and the server's own work. */
export const operatorAccess: Access = { domains: null, secrets: true };

/** The port to indexed records. Every read takes the caller's access, so that none can forget it. */
export interface SearchIndex {
  search(source: Source, query: QueryNode, slice: Slice, access: Access): Promise<Hits>;
  get(source: Source, id: string, access: Access): Promise<IndexedRecord | null>;
  summarize(source: Source, query: QueryNode, request: SummaryRequest, access: Access): Promise<Summary>;
  /** Only the demo passes `now`. */
  write(source: Source, records: readonly IncomingRecord[], now?: Date): Promise<WriteResult>;
  /** The id that a record with these key values has, or will have. */
  idOf(source: Source, values: Values): string;
}

/** `alsoReads` are the fields that the call sorts or groups by, which tell as much about a secret as a query. */
function filterFor(
  source: Source,
  query: QueryNode,
  access: Access,
  alsoReads: readonly (string | undefined)[],
): Filter {
  const { name, fields } = source;
  const reads = [...leavesOf(query).map(({ leaf }) => leaf.field), ...alsoReads];
  const secret = access.secrets
    ? undefined
    : reads.find((field) => fieldNamed(fields, field ?? null)?.secret);
  if (secret)
    throw new Refusal(403, `Secrets are hidden from your company, so the field ${secret} cannot be used.`);

  const isPersonal = Object.values(fields).some((field) => field.owner);
  return { collection: { name, fields }, query, owners: isPersonal ? access.domains : null };
}

function withoutSecrets({ fields }: Source, record: IndexedRecord): IndexedRecord {
  return Object.fromEntries(
    Object.entries(record).map(([name, value]) => [name, fields[name]?.secret ? null : value]),
  );
}

export function createSearchIndex(engine: Engine, installationKey: string): SearchIndex {
  const key = createSecretKey(Buffer.from(installationKey));

  const index: SearchIndex = {
    async search(source, query, { offset, size, sort }, access) {
      const filter = filterFor(
        source,
        query,
        access,
        sort.map(({ field }) => field),
      );
      const start = Math.min(offset, limits.searchWindow);
      const hits = await engine.search(filter, {
        offset: start,
        size: Math.min(size, limits.searchWindow - start),
        sort,
      });
      return access.secrets
        ? hits
        : { ...hits, records: hits.records.map((record) => withoutSecrets(source, record)) };
    },

    async get(source, id, access) {
      const query: QueryNode = { type: 'term', field: 'id', text: id };
      return (await index.search(source, query, { offset: 0, size: 1, sort: [] }, access)).records[0] ?? null;
    },

    summarize: async (source, query, request, access) =>
      engine.summarize(filterFor(source, query, access, [request.sum, request.top]), request),

    write(source, records, now = new Date()) {
      const identified = records.map((record) => ({ ...record, id: index.idOf(source, record.values) }));
      return engine.write(source, identified, now);
    },

    // Keyed, because a key can hold a password: a plain hash would let anyone who sees the id test guesses.
    idOf: (source, values) =>
      createHmac('sha256', key)
        .update(JSON.stringify([source.name, ...source.key.map((field) => values[field] ?? null)]))
        .digest('hex')
        .slice(0, 32),
  };
  return index;
}
