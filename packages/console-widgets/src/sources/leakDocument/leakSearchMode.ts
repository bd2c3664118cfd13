import {
  leakDistinctSource,
  leakDocumentSource,
  type KeyValueStorage,
  type Source,
} from '@spillwatch/console-core';

export const LEAK_MODE_KEY = 'leak-search-mode';

/** The leak search that the user last switched to, for a menu's link. `storage` is the provider's. */
export function preferredLeakSearch(storage: KeyValueStorage): Source {
  return storage.getItem(LEAK_MODE_KEY) === 'plain' ? leakDistinctSource : leakDocumentSource;
}
