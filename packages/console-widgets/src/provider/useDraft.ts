import type { Client } from '@spillwatch/console-core';
import { useEffect } from 'react';
import { useConsole } from './ConsoleContext';
import { useSession } from './useSession';

/** By user and name. In memory only, since typed text can hold secrets. */
const drafts = new WeakMap<Client, Map<string, unknown>>();

/** What this user had typed here when their session ended under their hands. */
export function useDraft<Value>(name: string): Value | undefined {
  const { client } = useConsole();
  const { user } = useSession();
  return drafts.get(client)?.get(`${user?.login} ${name}`) as Value | undefined;
}

/** Keeps what is being typed if the token expires, or another tab ends the session. A logout here keeps nothing. */
export function useKeepDraft(name: string, typed: unknown): void {
  const { client } = useConsole();
  const { user } = useSession();
  useEffect(() => {
    if (!user) return undefined;
    const key = `${user.login} ${name}`;
    const kept = drafts.get(client) ?? new Map<string, unknown>();
    drafts.set(client, kept);
    kept.delete(key);
    return client.session.subscribe(() => {
      const session = client.session.getSnapshot();
      if (session.status !== 'signedOut' || session.expired) kept.set(key, typed);
    });
  }, [client, user, name, typed]);
}
