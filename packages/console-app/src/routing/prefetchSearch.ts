import {
  canOpen,
  checkSearch,
  searchQueryOptions,
  type Client,
  type Destination,
} from '@spillwatch/console-core';

/** Sends a destination's search ahead of its screen, so that the server works while the browser renders. The screen joins that request. */
export function prefetchSearch(client: Client, destination: Destination): void {
  if (destination.screen !== 'search' || !canOpen(client.session.getSnapshot().user, destination)) return;
  const { source, search } = destination;
  // A live search is a job that its screen starts, and parameters can open a drill-down in place of the results.
  if (!search?.query || search.params || source.search?.live) return;
  if (checkSearch(source, search.query).ok)
    void client.queries.prefetchQuery(searchQueryOptions(client, source, search));
}
