import type { Client } from '@spillwatch/console-core';
import { useEffect } from 'react';
import { useOnChange } from '../ui/useOnChange';
import { useSessionOf } from './useSession';

/** Resumes a client's session while a provider is mounted, and leaves nothing running afterwards. */
export function useClientLifetime(client: Client, onSessionExpired: (() => void) | undefined): void {
  useEffect(() => {
    // A failure is on show with its Retry, and must not go away by itself under the pointer.
    if (client.session.getSnapshot().status !== 'failed') void client.session.resume();
    // Each cached answer has a timer. This waits until the widgets have let go of theirs.
    return () => void setTimeout(() => client.queries.removeQueries({ type: 'inactive' }));
  }, [client]);

  const session = useSessionOf(client);
  useOnChange(
    session.status === 'signedOut' && session.expired,
    (expired) => expired && onSessionExpired?.(),
  );
}
