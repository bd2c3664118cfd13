import type { QueryCache } from '@tanstack/query-core';

/** For each source. */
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
    // A hidden screen holds the latest answer to its question, so those go last.
    const latest = idle.filter(
      (query) => query === idle.find(({ queryKey }) => queryKey[1] === query.queryKey[1]),
    );
    for (const query of [...new Set([...latest, ...idle])].slice(KEPT)) cache.remove(query);
  });
}
