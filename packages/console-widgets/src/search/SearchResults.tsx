import { pageSizes } from '@spillwatch/console-core';
import type { SearchState, Selection, SourceRecord } from '@spillwatch/console-core';
import { Eye, EyeOff, Info, RotateCw, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { useConsole } from '../provider/ConsoleContext';
import { useSession } from '../provider/useSession';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { Pager, PageSteps } from '../ui/pager/Pager';
import { Failure, StateMessage } from '../ui/StateMessage';
import { RevealedContext } from '../values/SecretValue';
import { ResultsTable } from './ResultsTable';
import { ResultsToolbar } from './ResultsToolbar';
import type { ResultsView } from './useColumns';
import type { LiveSearch } from './useSearch';

interface SearchResultsProps<Row extends SourceRecord> {
  readonly view: ResultsView<Row>;
  readonly state: SearchState;
  readonly result: LiveSearch<Row>;
  readonly selection: Selection;
  readonly onChange: (change: Partial<SearchState>) => void;
  readonly onSelectionChange: (selection: Selection) => void;
}

/** With no more results than this, the pager above the table is enough. */
const FEW_RESULTS = 4;

/** The results of one query. Give it the query as its key: revealed secrets end with it. */
export function SearchResults<Row extends SourceRecord>(props: SearchResultsProps<Row>): ReactNode {
  const { view, state, selection, onChange } = props;
  const { page, error, refresh, status } = props.result;
  const loading = status === 'loading';
  const { t } = useMessages();
  const { maskSecrets } = useConsole();
  const { user } = useSession();
  const [revealed, setRevealed] = useState(false);

  if (error) return <Failure title={t('search.failed')} error={error} onRetry={refresh} />;
  if (page?.totalElements === 0 && !loading) {
    return (
      <output>
        <StateMessage icon={SearchX} title={t('search.empty')} description={t('search.emptyHint')}>
          <Button icon={RotateCw} onClick={refresh}>
            {t('search.refresh')}
          </Button>
        </StateMessage>
      </output>
    );
  }

  const paging = { page: state.page, size: state.size, total: page?.totalElements ?? 0, onChange };
  if (page?.content.length === 0 && !loading) {
    const lastPage = Math.max(0, Math.ceil(paging.total / state.size) - 1);
    return (
      <StateMessage icon={SearchX} title={t('search.pastEnd')}>
        <Button onClick={() => onChange({ page: lastPage })}>{t('search.toLastPage')}</Button>
      </StateMessage>
    );
  }

  const toggle = revealed ? 'hideSecrets' : 'showSecrets';
  const hasSecrets = view.columns?.some(({ id }) => view.source.fields[id]?.secret);
  return (
    <>
      <ResultsToolbar page={page} loading={loading} selection={selection}>
        {hasSecrets && maskSecrets && !user?.company.secretsHidden && (
          <Button
            data-part="reveal-all"
            variant="quiet"
            icon={revealed ? EyeOff : Eye}
            onClick={() => setRevealed(!revealed)}
          >
            {t([`sources.${view.source.name}.${toggle}`, `search.${toggle}`])}
          </Button>
        )}
        <Button variant="quiet" icon={RotateCw} aria-label={t('search.refresh')} onClick={refresh} />
        <PageSteps {...paging} />
      </ResultsToolbar>
      {page?.truncated && (
        <Notice tone="low" icon={Info}>
          {t('search.truncated')}
        </Notice>
      )}
      <RevealedContext.Provider value={revealed}>
        <ResultsTable
          view={view}
          state={state}
          page={page}
          loading={loading}
          selection={selection}
          onSelectionChange={props.onSelectionChange}
          onSortChange={(sort) => onChange({ sort })}
        />
      </RevealedContext.Provider>
      {paging.total > FEW_RESULTS && <Pager {...paging} sizes={pageSizes} />}
    </>
  );
}
