import { changeSearch, checkQuery, initialSearch } from '@spillwatch/console-core';
import type { SearchState, SourceRecord } from '@spillwatch/console-core';
import { CircleHelp, RotateCw, SearchX } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { useConsole } from '../provider/ConsoleContext';
import { SignedIn } from '../provider/SignedIn';
import { Button } from '../ui/Button';
import { Card, WidgetFrame } from '../ui/Card';
import { Failure, StateMessage } from '../ui/StateMessage';
import { useControlled } from '../ui/useControlled';
import { useResettingState } from '../ui/useResettingState';
import type { SourceView } from './defineSourceView';
import { SearchForm } from './SearchForm';
import { SearchHelp } from './SearchHelp';
import { SearchResults } from './SearchResults';
import { useSearch } from './useSearch';

/** The props of `SourceSearch`. */
export interface SourceSearchProps<Row extends SourceRecord, Detail extends Row> {
  readonly view: SourceView<Row, Detail>;
  /** Makes the host the owner of query, page and sort, to keep them in its URL for example. */
  readonly value?: SearchState;
  readonly defaultValue?: Partial<SearchState>;
  readonly onChange?: (value: SearchState) => void;
}

/** The key in the provider's storage: `1` for open, `0` for closed. */
const HELP_KEY = 'help-block';

function Search<Row extends SourceRecord, Detail extends Row>(props: SourceSearchProps<Row, Detail>) {
  const { view } = props;
  const { t } = useMessages();
  const { storage } = useConsole();
  const helpId = useId();
  const [state, setState] = useControlled(
    props.value,
    { ...initialSearch, ...props.defaultValue },
    props.onChange,
  );
  const [isHelpOpen, setHelpOpen] = useResettingState(
    state.query,
    () => !state.query && storage.getItem(HELP_KEY) !== '0',
  );

  // A link can bring a query with a mistake. The form shows it, and nothing is searched.
  const isRunnable = checkQuery(state.query, view.source.fields).ok;
  const { status, page, error, refresh } = useSearch(view.source, isRunnable ? state : initialSearch);
  const change = (changed: Partial<SearchState>) => setState(changeSearch(state, changed));

  function search(query: string) {
    setHelpOpen(false);
    if (query !== state.query) change({ query });
    else if (status === 'failed') refresh();
  }

  function toggleHelp() {
    storage.setItem(HELP_KEY, isHelpOpen ? '0' : '1');
    setHelpOpen(!isHelpOpen);
  }

  const failure = error && <Failure title={t('search.failed')} error={error} onRetry={refresh} />;
  const nothing = status === 'ready' && page?.totalElements === 0 && (
    <output>
      <StateMessage icon={SearchX} title={t('search.empty')} description={t('search.emptyHint')}>
        <Button icon={RotateCw} onClick={refresh}>
          {t('search.refresh')}
        </Button>
      </StateMessage>
    </output>
  );

  return (
    <>
      <SearchForm source={view.source} query={state.query} onSearch={search}>
        <Button
          size="large"
          icon={CircleHelp}
          aria-expanded={isHelpOpen}
          aria-controls={isHelpOpen ? helpId : undefined}
          onClick={toggleHelp}
        >
          {t('search.help')}
        </Button>
      </SearchForm>
      {isHelpOpen && (
        <SearchHelp id={helpId} source={view.source} examples={view.examples ?? []} onTry={search} />
      )}
      {isRunnable && (
        <Card data-part="results">
          <SearchResults
            key={state.query}
            view={view}
            state={state}
            page={page}
            loading={status === 'loading'}
            instead={failure || nothing}
            onChange={change}
            onRefresh={refresh}
          />
        </Card>
      )}
      {!isRunnable && !isHelpOpen && (
        <Card>
          <StateMessage
            icon={view.icon}
            title={t(`sources.${view.source.name}.name`)}
            description={t(`sources.${view.source.name}.about`, { defaultValue: '' })}
          />
        </Card>
      )}
    </>
  );
}

/** The search screen of any source: query box, help, results and pager. */
export function SourceSearch<Row extends SourceRecord, Detail extends Row>(
  props: SourceSearchProps<Row, Detail>,
): ReactNode {
  return (
    <WidgetFrame data-part="source-search">
      <SignedIn>
        <Search {...props} />
      </SignedIn>
    </WidgetFrame>
  );
}
