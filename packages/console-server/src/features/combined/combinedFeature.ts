import { combinedSources } from '@spillwatch/console-core';
import type { Feature, Services } from '../../http/Feature';
import { combinedSearchJob } from './combinedSearchJob';
import { addLiveSubqueries } from './liveSubqueries';
import { planSearch } from './planSearch';
import { describeSearch, readCombinedSearch, type StoredSearch } from './readCombinedSearch';

function toAnswer({ id, status, sources }: StoredSearch) {
  const states = Object.fromEntries(sources.map(({ source, subqueries }) => [source.code, [...subqueries]]));
  const all = Object.values(states).flat();
  return { id, status, resultCount: all.reduce((sum, { resultCount }) => sum + resultCount, 0), states };
}

export function combinedFeature(services: Services): Feature<'startCombinedSearch' | 'getCombinedSearch'> {
  const { installation, jobs } = services;
  const kind = jobs.define(combinedSearchJob(services));
  return {
    handlers: {
      async startCombinedSearch({ input, caller }) {
        const plan = planSearch(input.query, input.services ?? combinedSources, caller.company);
        await addLiveSubqueries(services, plan, caller);
        const job = await jobs.add(kind, caller, {
          ...plan,
          position: await installation.snapshots.position(),
        });
        return toAnswer(await describeSearch(installation.db, job, caller));
      },
      getCombinedSearch: async ({ input, caller }) =>
        toAnswer(await readCombinedSearch(installation.db, input.id, caller)),
    },
  };
}
