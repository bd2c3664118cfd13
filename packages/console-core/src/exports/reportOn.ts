import type { CallOptions, Client } from '../client/createClient';
import { can } from '../contract/access';
import { combinedSources, getCombinedSearch, startCombinedSearch } from '../contract/combinedEndpoints';
import { hasEnded } from '../contract/jobs';
import { createReport, type Report } from '../contract/reportEndpoints';
import { sources } from '../contract/sources/all';
import { poll } from '../polling/poll';
import { maskQuery } from '../query/maskQuery';

const POLL_INTERVAL = 5000;

/** Searches every source in the plan for a query, waits for the end of that, and starts a report of it. */
export async function reportOn(
  client: Client,
  { query, ...report }: { readonly query: string; readonly name: string; readonly templateId: string },
  options: CallOptions = {},
): Promise<Report> {
  const { user } = client.session.getSnapshot();
  const services = combinedSources.filter((code) =>
    sources.some((source) => source.code === code && can(user, source)),
  );
  const { id, status } = await client.call(
    startCombinedSearch,
    { query: maskQuery(query.trim(), {}), services },
    options,
  );
  if (!hasEnded(status)) {
    await poll(() => client.call(getCombinedSearch, { id }, options), {
      ...options,
      interval: POLL_INTERVAL,
      until: (search) => hasEnded(search.status),
    });
  }
  return client.call(createReport, { ...report, searchId: id }, options);
}
