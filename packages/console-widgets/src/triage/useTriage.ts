import {
  ConsoleError,
  triageAlerts,
  undoTriage,
  type SelectedAlerts,
  type TriageChange,
} from '@spillwatch/console-core';
import { useRef, useState } from 'react';
import { useMessages } from '../i18n/useMessages';
import { listsRefreshed } from '../lists/usePagedList';
import { useConsole } from '../provider/ConsoleContext';
import { useToast } from '../ui/toast/ToastProvider';
import { asTitle } from '../values/shownText';

export interface Triaging {
  /** It never fails, and ends when the lists show the change. */
  readonly apply: (selected: SelectedAlerts, change: TriageChange) => Promise<void>;
  /** Takes back the last change that has not been taken back yet. */
  readonly undo: () => void;
  readonly canUndo: boolean;
}

/** Makes changes and takes them back, strictly in the order that they were asked for, since keys are faster than a server. */
export function useTriage(onChanged: (selected?: SelectedAlerts) => unknown): Triaging {
  const { t, errorText } = useMessages();
  const { client } = useConsole();
  const toast = useToast();
  const made = useRef<string[]>([]);
  const queue = useRef(Promise.resolve());
  const [canUndo, setCanUndo] = useState(false);

  async function enqueue(work: () => Promise<void>): Promise<void> {
    queue.current = queue.current.then(work).catch((error: unknown) => toast('error', errorText(error)));
    await queue.current;
    setCanUndo(made.current.length > 0);
    await listsRefreshed(client);
    // The cache tells its readers a tick later.
    await new Promise((resolve) => setTimeout(resolve));
  }

  function describe({ state, risk, assignee }: TriageChange, count: number): string {
    if (state) return t('triage.done.state', { count, state: t(`triage.states.${state}`) });
    if (risk) return t('triage.done.risk', { count, risk: t(`triage.risks.${risk}`) });
    return t('triage.done.assignee', { count, assignee: assignee ? asTitle(assignee) : t('triage.nobody') });
  }

  return {
    canUndo,
    apply: (selected, change) =>
      enqueue(async () => {
        const { id, count } = await triageAlerts(client, selected, change);
        made.current.push(id);
        toast('success', describe(change, count));
        onChanged(selected);
      }),
    undo: () =>
      void enqueue(async () => {
        const id = made.current.at(-1);
        if (id === undefined) return;
        const { kept } = await client.call(undoTriage, { id }).catch((error: unknown) => {
          if (!(error instanceof ConsoleError && error.code === 'notFound')) throw error;
          // The earlier ones have expired too.
          made.current = [];
          throw new ConsoleError('notFound', { problem: { code: 'triage.tooLate' } });
        });
        made.current.pop();
        toast('success', kept > 0 ? t('triage.undonePartly', { count: kept }) : t('triage.undone'));
        onChanged();
      }),
  };
}
