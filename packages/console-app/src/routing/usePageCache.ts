import type { Destination } from '@spillwatch/console-core';
import { useState } from 'react';

const MAX_PAGES = 10;

/** Names a page. A search is one page whatever its query, and each record is one. */
export function pageKey(destination: Destination): string {
  return [
    destination.source.name,
    destination.screen,
    destination.screen === 'detail' ? destination.id : '',
  ].join('/');
}

/** The pages to keep alive, each as it was last seen, the current one last. */
export function usePageCache(current: Destination | null): readonly Destination[] {
  const [pages, setPages] = useState<readonly Destination[]>([]);
  if (!current || pages.at(-1) === current) return pages;

  const next = [...pages.filter((page) => pageKey(page) !== pageKey(current)), current].slice(-MAX_PAGES);
  setPages(next);
  return next;
}
