import type { QueryCache } from '@tanstack/query-core';

/** For each source: more than the hidden screens that a host keeps alive can hold. */
const KEPT = 20;

/** A page can weigh megabytes, so paging on must not leave every page in memory until the cache's timer ends. */
export function limitIdleAnswers(cache: QueryCache): void {
  cache.subscribe(({ type, query: { meta } }) => {
    if (type !== 'added' || !meta?.source) return;
    const idle = cache.findAll({
      type: 'inactive',
      fetchStatus: 'idle',
      predicate: (query) => query.meta?.source === meta.source && query.state.status !== 'pending',
    });
    idle.sort((a, b) => b.state.dataUpdatedAt - a.state.dataUpdatedAt);
    for (const query of idle.slice(KEPT)) cache.remove(query);
  });
}
