import { emptySelection, pageSizes } from '@spillwatch/console-core';
import type { Page, SearchState, SourceRecord } from '@spillwatch/console-core';
import { Eye, EyeOff, Info, RotateCw, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { useConsole } from '../provider/ConsoleContext';
import { useSession } from '../provider/useSession';
import { Button } from '../ui/Button';
import { Notice } from '../ui/Notice';
import { Pager, PageSteps } from '../ui/pager/Pager';
import { StateMessage } from '../ui/StateMessage';
import { RevealedContext } from '../values/SecretValue';
import type { SourceView } from './defineSourceView';
import { ResultsTable } from './ResultsTable';
import { ResultsToolbar } from './ResultsToolbar';

interface SearchResultsProps<Row extends SourceRecord> {
  readonly view: Pick<SourceView<Row>, 'source' | 'columns' | 'title'>;
  readonly state: SearchState;
  readonly page: Page<Row> | null;
  readonly loading: boolean;
  /** Stands in for the table when the search has failed or found nothing. The selection outlasts it. */
  readonly instead: ReactNode;
  readonly onChange: (change: Partial<SearchState>) => void;
  readonly onRefresh: () => void;
}

/** With no more results than this, the pager above the table is enough. */
const FEW_RESULTS = 4;

/** The results of one query. Give it the query as its key: selection and revealed secrets end with it. */
export function SearchResults<Row extends SourceRecord>(props: SearchResultsProps<Row>): ReactNode {
  const { view, state, page, loading, onChange } = props;
  const { t } = useMessages();
  const { maskSecrets } = useConsole();
  const { user } = useSession();
  const [selection, setSelection] = useState(emptySelection);
  const [revealed, setRevealed] = useState(false);
  if (props.instead) return props.instead;

  const paging = { page: state.page, size: state.size, total: page?.totalElements ?? 0, onChange };
  if (page?.content.length === 0 && !loading) {
    const lastPage = Math.max(0, Math.ceil(paging.total / state.size) - 1);
    return (
      <StateMessage icon={SearchX} title={t('search.pastEnd')}>
        <Button onClick={() => onChange({ page: lastPage })}>{t('search.toLastPage')}</Button>
      </StateMessage>
    );
  }

  const hasSecrets = view.columns?.some(({ field }) => view.source.fields[field]?.secret);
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
            {t(`sources.${view.source.name}.${revealed ? 'hideSecrets' : 'showSecrets'}`)}
          </Button>
        )}
        <Button variant="quiet" icon={RotateCw} aria-label={t('search.refresh')} onClick={props.onRefresh} />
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
          onSelectionChange={setSelection}
          onSortChange={(sort) => onChange({ sort })}
        />
      </RevealedContext.Provider>
      {paging.total > FEW_RESULTS && <Pager {...paging} sizes={pageSizes} />}
    </>
  );
}
