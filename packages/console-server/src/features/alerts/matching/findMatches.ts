import { domainSource, type AlertType, type QueryNode } from '@spillwatch/console-core';
import { combine, term } from '@spillwatch/console-core/server';
import type { Installation } from '../../../installation';
import { withheldFrom } from '../../../search/access';
import type { IndexedRecord, Span } from '../../../search/engine';
import { chunksOf, holding } from '../../../search/lookups';
import type { SearchIndex } from '../../../search/SearchIndex';
import { hasPairs, pairOf, resolvedPairsOf } from '../../triage/pairs';
import { watchedSourceOf } from '../alertKinds';
import type { DueJob } from './dueJobs';

export interface Match {
  /** What it is about. */
  readonly subject: string;
  readonly record: IndexedRecord;
  /** See `pairOf`. */
  readonly pair?: string | null;
  /** Its pair has been resolved. */
  readonly isRepeat?: boolean;
}

export interface Matches {
  /** The first ones. */
  readonly first: readonly Match[];
  /** How many follow them. */
  readonly more: number;
}

/** These types fire once for each value of a field. An external document needs no entry: its URL is its key. */
const ONCE_FOR: Partial<Record<AlertType, string>> = {
  LEAK_DISTINCT: 'leakId',
  MAIL_EXTERNAL: 'source',
  SOCIAL: 'link',
};

/** The pages of one site differ only in the last words of their URLs. */
const URL_WORDS = 24;
/** Further sightings of resolved pairs in one span get no alert. */
const REPEATS_AT_ONCE = 1000;

/** The search's own filter, whose year counts back from today. */
export const activeDomains = (): QueryNode =>
  domainSource.search?.params?.active?.clause?.('true') ?? { type: 'all' };

/** What a job of this type reports only once. */
export function subjectOf(index: SearchIndex, type: AlertType, record: IndexedRecord): string {
  const field = ONCE_FOR[type];
  return field ? index.digestOf(`subject:${record[field] ?? record.id}`) : String(record.id);
}

function queryOf({ type, query }: DueJob): QueryNode {
  const asked = JSON.parse(query) as QueryNode;
  return type === 'DOMAIN_ACTIVE' ? combine('and', [asked, activeDomains()]) : asked;
}

/** No alert holds a long text, so none is read. */
function scan(index: SearchIndex, job: DueJob, query: QueryNode, request: Span & { size?: number }) {
  const source = watchedSourceOf(job.type);
  const fields = Object.keys(source.fields).filter((name) => !source.fields[name]?.long);
  return index.scan(source, query, { ...request, fields }, job.access);
}

/** The first few matches in a span. */
export async function firstMatches(
  index: SearchIndex,
  job: DueJob,
  span: Span,
  size: number,
): Promise<readonly IndexedRecord[]> {
  for await (const { records } of scan(index, job, queryOf(job), { ...span, size })) return records;
  return [];
}

async function newRecords(index: SearchIndex, job: DueJob, span: Span, room: number): Promise<Matches> {
  const records = await firstMatches(index, job, span, room + 1);
  const first = records
    .slice(0, room)
    .map((record) => ({ subject: subjectOf(index, job.type, record), record }));
  if (records.length <= room) return { first, more: 0 };
  const { count } = await index.summarize(
    watchedSourceOf(job.type),
    queryOf(job),
    { ...span, unlimited: true },
    job.access,
  );
  return { first, more: Math.max(0, count - room) };
}

/** Repeats take no room and are in no summary, so with any resolved pair, every match has to be looked at. */
async function newPairs(
  { db, index }: Installation,
  job: DueJob,
  span: Span,
  room: number,
): Promise<Matches> {
  const resolved = await resolvedPairsOf(db, job.access.companyId);
  // A company whose secrets are hidden gets the pair's digest and never the password.
  const reader = { ...job, access: { ...job.access, secrets: true } };
  const withheld = withheldFrom(watchedSourceOf(job.type), job.access);
  function toMatch(record: IndexedRecord): Match {
    const pair = pairOf(index, job.type, record);
    return {
      subject: subjectOf(index, job.type, record),
      record: withheld(record),
      pair,
      isRepeat: resolved.has(pair),
    };
  }
  if (resolved.size === 0) {
    const { first, more } = await newRecords(index, reader, span, room);
    return { first: first.map(({ record }) => toMatch(record)), more };
  }
  const [fresh, repeats]: [Match[], Match[]] = [[], []];
  let more = 0;
  for await (const { records } of scan(index, reader, queryOf(job), span)) {
    for (const match of records.map(toMatch)) {
      if (!match.isRepeat && fresh.length >= room) more++;
      else if (!match.isRepeat) fresh.push(match);
      else if (repeats.length < REPEATS_AT_ONCE) repeats.push(match);
    }
  }
  return { first: [...fresh, ...repeats], more };
}

/** Those of the values that no match up to a cursor has. */
async function unmatchedUntil(
  index: SearchIndex,
  job: DueJob,
  field: string,
  values: string[],
  until?: string,
) {
  const left = new Set(values);
  const clauses = values.map((value) =>
    field === 'leakId' ? term(field, value) : holding(field, value, URL_WORDS),
  );
  const query = combine('and', [queryOf(job), combine('or', clauses)]);
  for await (const { records } of scan(index, job, query, { until })) {
    for (const record of records) left.delete(String(record[field]));
    if (left.size === 0) break;
  }
  return left;
}

async function newValues(
  index: SearchIndex,
  job: DueJob,
  span: Span,
  room: number,
  field: string,
): Promise<Matches> {
  const seen = new Set<unknown>();
  const first: Match[] = [];
  let more = 0;
  for await (const { records } of scan(index, job, queryOf(job), span)) {
    // A record without the value stands for itself.
    const fresh = records.filter(({ id, [field]: value }) => !seen.has(value ?? id) && seen.add(value ?? id));
    for (const some of chunksOf(fresh, 50)) {
      const values = some.flatMap(({ [field]: value }) => (value == null ? [] : String(value)));
      const unmatched = await unmatchedUntil(index, job, field, values, span.after);
      for (const record of some) {
        const value = record[field];
        if (value != null && !unmatched.has(String(value))) continue;
        if (first.length >= room) more++;
        else first.push({ subject: subjectOf(index, job.type, record), record });
      }
    }
  }
  return { first, more };
}

/** What a job has to report of the records in a span: at most `room` one by one, and the rest as a count. */
export function findMatches(
  installation: Installation,
  job: DueJob,
  span: Span,
  room: number,
): Promise<Matches> {
  if (hasPairs(job.type)) return newPairs(installation, job, span, room);
  const { index } = installation;
  const field = ONCE_FOR[job.type];
  return field ? newValues(index, job, span, room, field) : newRecords(index, job, span, room);
}
