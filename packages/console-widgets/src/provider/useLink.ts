import { canOpen, type Destination } from '@spillwatch/console-core';
import type { MouseEvent } from 'react';
import { useConsole } from './ConsoleContext';
import { useSession } from './useSession';

/** What makes an anchor a link to a destination. */
export interface LinkProps {
  /** From the host's `navigation`. */
  readonly href: string;
  /** Navigates without loading a page, unless a modifier key is down. */
  readonly onClick: (event: MouseEvent) => void;
}

/** The props of an anchor to a destination, or null where the host has no such page or the user may not open it. `follow` takes the place of the host's `navigate`. */
export function useLink(destination: Destination | null, follow?: () => void): LinkProps | null {
  const { navigation } = useConsole();
  const { user } = useSession();
  const href = destination && canOpen(user, destination) ? navigation?.href(destination) : null;
  if (!destination || href == null) return null;
  const go = follow ?? (navigation?.navigate && (() => navigation.navigate?.(destination)));
  return {
    href,
    onClick(event) {
      // With a modifier, the browser opens a tab or a window.
      if (!go || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
      event.preventDefault();
      go();
    },
  };
}
