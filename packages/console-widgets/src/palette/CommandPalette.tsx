import type { Destination } from '@spillwatch/console-core';
import { Search } from 'lucide-react';
import { lazy, Suspense, useEffect, useState, type ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { useExtension } from '../provider/useCapabilities';
import { useSession } from '../provider/useSession';
import { Button, type Icon } from '../ui/Button';
import { ErrorBoundary } from '../ui/ErrorBoundary';
import { Key } from '../ui/Key';
import { letterOf } from '../ui/letterOf';

const PaletteDialog = lazy(async () => ({ default: (await import('./PaletteDialog')).PaletteDialog }));

/** A screen that the palette can jump to. */
export interface PaletteScreen {
  /** Its name in the host's menu. */
  readonly label: string;
  /** The part of the menu that it is in. Typing finds it by this too. */
  readonly section?: string;
  /** Before its name. */
  readonly icon?: Icon;
  /** Left out where the user, the server or the host has no such page. */
  readonly to: Destination;
}

/** The props of `CommandPalette`. */
export interface CommandPaletteProps {
  /** The host's screens, in the order of its menu. Without them, the palette offers only searches. */
  readonly screens?: readonly PaletteScreen[];
  /** False leaves Ctrl K and Cmd K to the host. */
  readonly hotkey?: boolean;
}

function Palette({ screens = [], hotkey = true }: CommandPaletteProps) {
  const { t } = useMessages();
  // Keys that are typed before the dialog's code has arrived would be lost, so it is fetched ahead.
  useEffect(() => void import('./PaletteDialog').catch(() => {}), []);
  const [isOpen, setOpen] = useState(false);

  useEffect(() => {
    function toggle(event: KeyboardEvent) {
      const isHotkey =
        (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && letterOf(event) === 'k';
      // The host, or another console on the page, may have taken it.
      if (!hotkey || !isHotkey || event.defaultPrevented) return;
      event.preventDefault();
      setOpen((wasOpen) => !wasOpen);
    }
    addEventListener('keydown', toggle);
    return () => removeEventListener('keydown', toggle);
  }, [hotkey]);

  return (
    <>
      <Button
        data-part="palette-button"
        variant="quiet"
        icon={Search}
        aria-label={t('palette.title')}
        aria-haspopup="dialog"
        aria-keyshortcuts={hotkey ? 'Control+K Meta+K' : undefined}
        onClick={() => setOpen(true)}
      >
        {hotkey ? (
          <Key aria-hidden>{/Mac|iPhone|iPad/.test(navigator.userAgent) ? 'Cmd K' : 'Ctrl K'}</Key>
        ) : undefined}
      </Button>
      {isOpen && (
        <ErrorBoundary>
          <Suspense>
            <PaletteDialog screens={screens} onClose={() => setOpen(false)} />
          </Suspense>
        </ErrorBoundary>
      )}
    </>
  );
}

/**
 * A button, and Ctrl K or Cmd K, for a box that jumps to a screen, runs a saved or recent search, or offers the right
 * searches for a pasted address, domain or IP. It needs the extension `saved-searches`, and a host with `navigation`.
 */
export function CommandPalette(props: CommandPaletteProps): ReactNode {
  const isOffered = useExtension('saved-searches');
  return useSession().user && isOffered && <Palette {...props} />;
}
