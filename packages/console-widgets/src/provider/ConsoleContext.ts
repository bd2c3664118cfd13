import type { Brand, Client, Destination, KeyValueStorage } from '@spillwatch/console-core';
import type { i18n } from 'i18next';
import { createContext, useContext } from 'react';
import type { Format } from '../i18n/createFormat';

/** How the host handles the places that widgets link to. */
export interface Navigation {
  /** The URL of a destination, or null where the host has no such page: the link is then plain text. */
  readonly href: (destination: Destination) => string | null;
  /** Goes there without loading a page. Without it, links are ordinary anchors. */
  readonly navigate?: (destination: Destination) => void;
}

export interface ConsoleValue {
  readonly client: Client;
  readonly brand: Brand;
  readonly i18n: i18n;
  readonly format: Format;
  readonly storage: KeyValueStorage;
  readonly navigation: Navigation | undefined;
  readonly maskSecrets: boolean;
}

export const ConsoleContext = createContext<ConsoleValue | null>(null);

export function useConsole(): ConsoleValue {
  const value = useContext(ConsoleContext);
  if (!value) throw new Error('This widget must be inside a <ConsoleProvider>.');
  return value;
}

/** The brand of the nearest `ConsoleProvider`. */
export function useBrand(): Brand {
  return useConsole().brand;
}
