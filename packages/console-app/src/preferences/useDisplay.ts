import type { ColorScheme } from '@spillwatch/console-widgets';
import { usePreference, type Preference } from './usePreference';

/** The preferences that the provider takes. */
export interface Display {
  readonly colorScheme: Preference<ColorScheme>;
  /** `screen` leaves each screen its own format. */
  readonly dateFormat: Preference<'screen' | 'iso' | 'dotted'>;
  readonly timeZone: Preference<'local' | 'UTC'>;
}

export function useDisplay(): Display {
  return {
    colorScheme: usePreference('color-scheme', ['system', 'light', 'dark']),
    dateFormat: usePreference('date-format', ['screen', 'iso', 'dotted']),
    timeZone: usePreference('time-zone', ['local', 'UTC']),
  };
}
