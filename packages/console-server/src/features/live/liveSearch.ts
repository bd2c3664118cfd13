import type { JobStatus, QueryNode } from '@spillwatch/console-core';
import type { Job } from '../../jobs/jobs';

export const LIVE_SEARCH = 'live-search';

/** The input of a live search's job. */
export interface LiveSearch {
  /** Its code. */
  readonly source: string;
  readonly query: QueryNode;
  readonly validate: boolean;
  readonly engines: readonly string[];
}

export interface EngineProgress {
  status: JobStatus;
  progress: number;
  errorMessage: string | null;
  truncated: boolean;
}

export const searchOf = (job: Job): LiveSearch => JSON.parse(job.input) as LiveSearch;

/** By the engine's name. */
export function progressOf(job: Job): Record<string, EngineProgress> {
  if (job.progress) return JSON.parse(job.progress) as Record<string, EngineProgress>;
  const waiting = { status: 'NEW', progress: 0, errorMessage: null, truncated: false } as const;
  return Object.fromEntries(searchOf(job).engines.map((name) => [name, { ...waiting }]));
}
