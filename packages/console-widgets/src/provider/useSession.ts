import type { SessionState } from '@spillwatch/console-core';
import { useSyncExternalStore } from 'react';
import { useConsole } from './ConsoleContext';

/** Who is signed in to the nearest `ConsoleProvider`'s client. */
export function useSession(): SessionState {
  const { subscribe, getSnapshot } = useConsole().client.session;
  return useSyncExternalStore(subscribe, getSnapshot, getSnapshot);
}
