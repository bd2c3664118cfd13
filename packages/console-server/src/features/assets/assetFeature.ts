import type { Feature, Services } from '../../http/Feature';
import { repeat } from '../../jobs/repeat';
import { assetHandlers } from './assetHandlers';
import { deriveMissingJobs } from './deriveJobs';
import { groupHandlers } from './groupHandlers';

type Operations = keyof ReturnType<typeof assetHandlers> | keyof ReturnType<typeof groupHandlers>;

/** Milliseconds between two looks at the plans, which the operator changes from another process. */
const PLAN_POLL = 2000;

export function assetFeature({ installation, log }: Services): Feature<Operations> {
  return {
    handlers: { ...assetHandlers(installation), ...groupHandlers(installation.db) },
    ...repeat(PLAN_POLL, () => deriveMissingJobs(installation), log),
  };
}
