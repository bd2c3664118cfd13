import { once } from 'node:events';
import { limits } from '@spillwatch/console-core';
import { accessOf } from '../../auth/authorize';
import { isWithinScope, ownersColumn } from '../../db/owners';
import type { Installation } from '../../installation';
import { reasonFor, type LogFailure } from '../../jobs/createJobRunner';
import type { Job, JobKind, RunningJob } from '../../jobs/jobs';
import { Refusal } from '../../Refusal';
import type { IndexedRecord, Values } from '../../search/engine';
import { companyById } from '../companies/companies';
import { sourceWithCode } from '../records/sourceWithCode';
import { createValidator } from './createValidator';
import type { LiveEngine } from './LiveEngine';
import { addResults } from './liveResults';
import { LIVE_SEARCH, progressOf, searchOf, type EngineProgress } from './liveSearch';

const LIFETIME = 24 * 60 * 60 * 1000;
const DEADLINE_MINUTES = 5;

export function liveSearchJob(
  { db, index }: Installation,
  engines: readonly LiveEngine[],
  log: LogFailure,
): JobKind {
  /** Stores what one engine finds, and tells `advance` after each step. */
  async function ask(
    name: string,
    job: Job,
    signal: AbortSignal,
    advance: (step: Partial<EngineProgress>) => Promise<void>,
  ) {
    const engine = engines.find((each) => each.name === name);
    if (!engine) throw new Refusal(410, 'The server no longer has this engine.');
    const { source: code, query, validate } = searchOf(job);
    const source = sourceWithCode(code);
    const access = accessOf(await companyById(db, job.company_id));
    const isValid = validate ? createValidator(query) : null;
    const toRecord = (values: Values): IndexedRecord => ({
      ...values,
      id: index.idOf(source, values),
      createdAt: values.createdAt ?? new Date().toISOString(),
      engine: values.engine ?? name,
    });

    let room: number = limits.searchWindow;
    for await (const { records, progress = 0, truncated } of engine.search({
      source,
      query,
      access,
      signal,
    })) {
      const kept: IndexedRecord[] = [];
      for (const record of records.map(toRecord)) {
        if (!isWithinScope(ownersColumn(source, record), access)) continue;
        if (!isValid || (await isValid(record))) kept.push(record);
      }
      signal.throwIfAborted();
      await addResults(db, { jobId: job.id, engine: name, source }, kept.slice(0, room));
      room -= kept.length;
      await advance({ progress: Math.floor(progress), ...((truncated || room < 0) && { truncated: true }) });
      if (room < 0) return;
    }
  }

  async function run({ job, signal: stopped, report }: RunningJob): Promise<void> {
    const states = progressOf(job);
    const late = new AbortController();
    const overdue = new Refusal(504, `It gave no answer within ${DEADLINE_MINUTES} minutes.`);
    const deadline = setTimeout(() => late.abort(overdue), DEADLINE_MINUTES * 60_000);
    const signal = AbortSignal.any([stopped, late.signal]);
    // An engine that ignores the signal must not hold the job.
    const aborted = once(signal, 'abort').then(() => signal.throwIfAborted());

    async function follow([name, state]: [string, EngineProgress]): Promise<void> {
      function advance(step: Partial<EngineProgress>): Promise<void> {
        Object.assign(state, step);
        return report(states);
      }
      try {
        await Promise.race([
          aborted,
          advance({ status: 'RUNNING', errorMessage: null }).then(() => ask(name, job, signal, advance)),
        ]);
        await advance({ status: 'FINISHED', progress: 100 });
      } catch (error) {
        if (!stopped.aborted) await advance({ status: 'ERROR', errorMessage: reasonFor(error, log) });
      }
    }

    aborted.catch(() => undefined);
    const unfinished = Object.entries(states).filter(([, { status }]) => status !== 'FINISHED');
    await Promise.all(unfinished.map(follow)).finally(() => clearTimeout(deadline));
    stopped.throwIfAborted();
    if (Object.values(states).some(({ status }) => status === 'ERROR'))
      throw new Refusal(502, 'An engine has failed.');
  }

  return { name: LIVE_SEARCH, lifetime: LIFETIME, run };
}
