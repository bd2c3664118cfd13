import type { ServerOptions } from '../../../http/serverOptions';
import type { SearchIndex } from '../../../search/SearchIndex';
import type { LiveEngine } from '../LiveEngine';
import { indexEngine } from './indexEngine';
import { mastodonEngine } from './mastodon';
import { searxngEngine } from './searxng';

/** For one request. */
const LIMITS = { timeout: 20_000, bytes: 5_000_000 };

export function enginesOf(index: SearchIndex, options: ServerOptions): readonly LiveEngine[] {
  const { searxng, mastodon, mastodonToken = '' } = options;
  const limits = { ...LIMITS, ...options.collectorLimits };
  return [
    ...(options.liveEngines?.(indexEngine(index)) ?? [indexEngine(index)]),
    ...(searxng ? [searxngEngine(searxng, limits)] : []),
    ...(mastodon ? [mastodonEngine(mastodon, mastodonToken, limits)] : []),
  ];
}
