import { questionKey, type BulkLine, type LiveSearch } from '@spillwatch/console-core';
import { List } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import type { SearchSlotProps } from '../search/defineSourceView';
import { Button } from '../ui/Button';
import { ErrorBoundary } from '../ui/ErrorBoundary';

const BulkDialog = lazy(async () => ({ default: (await import('./BulkDialog')).BulkDialog }));
const BulkPanel = lazy(async () => ({ default: (await import('./BulkPanel')).BulkPanel }));

interface Bulk {
  readonly isOn: boolean;
  /** The job behind the line that is open, so that opening it searches nothing twice. */
  readonly live: LiveSearch | undefined;
  readonly button: ReactNode;
  readonly panel: ReactNode;
  readonly end: () => void;
}

/** Adds bulk search to a search screen. Opening a line makes it the screen's query. */
export function useBulk({ source, state, onChange }: SearchSlotProps): Bulk {
  const { t } = useMessages();
  const [isAsking, setAsking] = useState(false);
  const [run, setRun] = useState<{ number: number; queries: readonly string[] } | null>(null);
  const [opened, setOpened] = useState<{ question: string; live?: LiveSearch } | null>(null);

  function start(queries: readonly string[]) {
    setAsking(false);
    setRun({ number: (run?.number ?? 0) + 1, queries });
    if (state.query !== '') onChange({ query: '' });
  }

  function open({ query, live }: BulkLine) {
    setOpened({ question: questionKey(source, { ...state, query }), live });
    if (query !== state.query) onChange({ query });
  }

  const end = () => setRun(null);
  return {
    isOn: run !== null,
    live: opened?.question === questionKey(source, state) ? opened.live : undefined,
    end,
    button: (
      <Button size="large" icon={List} aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t('bulk.title')}
      </Button>
    ),
    panel: (
      <ErrorBoundary>
        <Suspense>
          {isAsking && (
            <BulkDialog queries={run?.queries ?? []} onStart={start} onClose={() => setAsking(false)} />
          )}
        </Suspense>
        <Suspense>
          {run && (
            <BulkPanel
              key={run.number}
              source={source}
              queries={run.queries}
              state={state}
              onOpen={open}
              onClose={end}
            />
          )}
        </Suspense>
      </ErrorBoundary>
    ),
  };
}
