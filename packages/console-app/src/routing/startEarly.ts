import { fromPath, sources, type Brand, type Client } from '@spillwatch/console-core';
import { preloadScreen } from '@spillwatch/console-widgets';
import { prefetchSearch } from './prefetchSearch';

/** Asks for all that the first screen needs side by side. Left to rendering, each request would wait for the one before. */
export function startEarly(client: Client, brand: Brand): void {
  const destination = fromPath(location.pathname + location.search, sources, brand);
  void client.session.resume().then(() => destination && prefetchSearch(client, destination));
  void client.capabilities();
  if (destination) preloadScreen(destination);
}
