import type { KeyValueStorage } from '@spillwatch/console-core';

const NAME = 'help-block';
const ONE_YEAR = 365 * 24 * 60 * 60;

/** Whether the help block is open is kept in a cookie, as specified. Everything else stays in `storage`. */
export function withHelpCookie(storage: KeyValueStorage): KeyValueStorage {
  return {
    getItem: (key) =>
      key === NAME
        ? (new RegExp(`(?:^|; )${NAME}=([01])`).exec(document.cookie)?.[1] ?? null)
        : storage.getItem(key),
    setItem(key, value) {
      if (key === NAME) document.cookie = `${NAME}=${value}; max-age=${ONE_YEAR}; path=/; samesite=lax`;
      else storage.setItem(key, value);
    },
    removeItem: (key) => storage.removeItem(key),
  };
}
