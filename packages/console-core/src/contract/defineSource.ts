import type { Feature } from './access';
import type { Endpoint, Fetcher } from './endpoint';
import type { FieldKind, Fields, RecordOf, SourceRecord } from './field';
import { readPage, type Page, type PageInput } from './page';
import { expectObject, expectText, readDate, readNumber, readText, readTimestamp } from './values';
import type { RawObject } from './values';

/** Where a source's answers come from: a path of the API, or a fetcher of your own. `screen` is the console's path. */
export type SourceOrigin<Input> = { readonly screen: string } & (
  { readonly api: string; readonly fetch?: never } | { readonly fetch: Fetcher<Input>; readonly api?: never }
);

/** What `defineSource` takes. */
export interface SourceDefinition<F extends Fields, Extra> {
  /** Names the source in commands, storage and message keys. */
  readonly name: string;
  /** Names the source on the wire. Defaults to the name in upper case. */
  readonly code?: string;
  /** Without one, every user has the source. */
  readonly feature?: Feature;
  /** `id` and `createdAt` are added to these. */
  readonly fields: F;
  /** The fields that tell one record from another, for a source that the server stores. */
  readonly key?: readonly (keyof F & string)[];
  /** Its answer is a page, `{content, totalElements}`, or a bare list. */
  readonly search?: SourceOrigin<SearchInput>;
  /** Its paths hold `{id}`. `readExtra` reads what a detail has beyond the record's fields. */
  readonly detail?: SourceOrigin<{ readonly id: string }> & {
    readonly readExtra?: (answer: RawObject) => Extra;
  };
}

/** The input of a search call. */
export interface SearchInput extends PageInput {
  /** Printed from its tree: `parseQuery` reads it. */
  readonly query: string;
  /** Asks for markers around what matched. */
  readonly highlight?: boolean;
}

/** A call together with the path of the screen that shows its answer. */
export interface SourceEndpoint<Input, Output> extends Endpoint<Input, Output> {
  /** The console's path, before any brand. */
  readonly screen: string;
}

/** A kind of record. Routes, menus, help, completion, index and import all derive from it. */
export interface Source<Row extends SourceRecord = SourceRecord, Detail extends Row = Row> {
  /** Names it in commands, storage and message keys. */
  readonly name: string;
  /** Names it on the wire. */
  readonly code: string;
  /** What a plan needs for it. */
  readonly feature?: Feature;
  /** With `id` and `createdAt`. */
  readonly fields: Fields;
  /** The fields that tell one record from another. */
  readonly key: readonly string[];
  /** Searches it, where it can be searched. */
  readonly search?: SourceEndpoint<SearchInput, Page<Row>>;
  /** Gets one record, where it has a detail. */
  readonly detail?: SourceEndpoint<{ readonly id: string }, Detail>;
}

const valueReaders: Record<FieldKind, (value: unknown) => string | number | null> = {
  text: readText,
  keyword: readText,
  exact: readText,
  number: readNumber,
  date: readDate,
  timestamp: readTimestamp,
};

/** Declares a source, once, for the client and the server. */
export function defineSource<const F extends Fields, Extra = unknown>(
  definition: SourceDefinition<F, Extra>,
): Source<RecordOf<F>, RecordOf<F> & Extra> {
  const { name, code = name.toUpperCase(), feature, key = [], search, detail } = definition;
  const fields: Fields = {
    ...definition.fields,
    createdAt: { kind: 'timestamp' },
    id: { kind: 'keyword', required: true },
  };

  function readRecord(answer: unknown): RecordOf<F> {
    const raw = expectObject(answer);
    const values = Object.entries(fields).map(([field, { kind, required }]) => {
      const blank = kind === 'number' ? 0 : '';
      return [field, valueReaders[kind](raw[field]) ?? (required ? blank : null)];
    });
    return { ...Object.fromEntries(values), id: expectText(raw.id, 'id') } as RecordOf<F>;
  }

  const locate = <Input>({ api = '', screen, fetch }: SourceOrigin<Input>) =>
    ({ method: 'GET', path: api, screen, fetch, feature }) as const;

  return {
    name,
    code,
    feature,
    fields,
    key,
    search: search && { ...locate(search), read: (answer) => readPage(answer, readRecord) },
    detail: detail && {
      ...locate(detail),
      read: (answer) => ({ ...readRecord(answer), ...(detail.readExtra?.(expectObject(answer)) as Extra) }),
    },
  };
}

/** A source's search or detail call. Asking a source for one that it lacks is a programming error. */
export function endpointOf<S extends Source, Kind extends 'search' | 'detail'>(
  source: S,
  kind: Kind,
): NonNullable<S[Kind]> {
  const endpoint = source[kind];
  if (!endpoint) throw new TypeError(`The source "${source.name}" has no ${kind}.`);
  return endpoint;
}

/** The type of a source's records. */
export type RowOf<S> = S extends Source<infer Row, infer _Detail> ? Row : never;

/** The type of a source's detail. */
export type DetailOf<S> = S extends Source<infer _Row, infer Detail> ? Detail : never;
