import { fromPath, sources, type Brand, type Client } from '@spillwatch/console-core';
import { preloadScreen } from '@spillwatch/console-widgets';
import { prefetchSearch } from './prefetchSearch';

/** After this many milliseconds, a placeholder is better than an empty page. */
const PATIENCE = 700;

/**
 * Asks for all that the first screen needs side by side: left to rendering, each request would wait for the one
 * before. It ends when the screen can be rendered once, with its data, and without placeholders first.
 */
export async function startEarly(client: Client, brand: Brand): Promise<void> {
  const destination = fromPath(location.pathname + location.search, sources, brand);
  const needed = Promise.all([
    client.session.resume().then(() => destination && prefetchSearch(client, destination, { isFirst: true })),
    client.capabilities(),
    destination && preloadScreen(destination),
  ]);
  await Promise.race([needed, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
}
