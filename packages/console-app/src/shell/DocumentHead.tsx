import { defaultBrand } from '@spillwatch/console-core';
import { useBrand, useMessages } from '@spillwatch/console-widgets';
import { useEffect, type ReactNode } from 'react';
// Inline, because browsers ask for a file again on every step in the history.
import ownIcon from './favicon.svg?inline';

/** What lies outside the provider and should follow it: the favicon, and the document's language and direction. */
export function DocumentHead(): ReactNode {
  const { name, favicon, logo } = useBrand();
  const { language, direction } = useMessages();
  useEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dir = direction;
  }, [language, direction]);
  return <link rel="icon" href={favicon ?? logo ?? (name === defaultBrand.name ? ownIcon : 'data:,')} />;
}
