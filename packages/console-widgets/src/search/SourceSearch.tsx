import { changeSearch, checkQuery, emptySelection, initialSearch } from '@spillwatch/console-core';
import type { ConsoleError, Page, SearchState, Selection, SourceRecord } from '@spillwatch/console-core';
import { CircleHelp } from 'lucide-react';
import { lazy, Suspense, useEffect, useId, useMemo, type ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { useConsole } from '../provider/ConsoleContext';
import { SignedIn } from '../provider/SignedIn';
import { Button } from '../ui/Button';
import { Card, WidgetFrame } from '../ui/Card';
import { ErrorBoundary } from '../ui/ErrorBoundary';
import { Loading } from '../ui/Skeleton';
import { StateMessage } from '../ui/StateMessage';
import { useControlled } from '../ui/useControlled';
import { useOnChange } from '../ui/useOnChange';
import { useResettingState } from '../ui/useResettingState';
import { arrange } from './arrange';
import type { Arrangement, RowAction, SourceColumn, SourceView } from './defineSourceView';
import { SearchForm } from './SearchForm';
import { SearchHelp } from './SearchHelp';
import type { SearchResults as Results } from './SearchResults';
import { useSearch } from './useSearch';

/** The props of `SourceSearch`. */
export interface SourceSearchProps<Row extends SourceRecord, Detail extends Row = Row> {
  /** Which source, and how it looks, such as `accountView`. */
  readonly view: SourceView<Row, Detail>;
  /** Makes the host the owner of query, page and sort, to keep them in its URL for example. */
  readonly value?: SearchState;
  /** Where the widget starts when it owns them itself. */
  readonly defaultValue?: Partial<SearchState>;
  /** The user has searched, sorted or turned the page. */
  readonly onChange?: (value: SearchState) => void;
  /** Makes the host the owner of the selection. */
  readonly selection?: Selection;
  /** The selection to start with. */
  readonly defaultSelection?: Selection;
  /** The user has ticked something, or a new query has cleared the selection. */
  readonly onSelectionChange?: (selection: Selection) => void;
  /** Chooses, adds or replaces columns. Any field's name gives a column. */
  readonly columns?: Arrangement<SourceColumn<NoInfer<Row>>, keyof Row & string>;
  /** Chooses, adds or replaces the buttons at the end of each row. */
  readonly rowActions?: Arrangement<RowAction<NoInfer<Row>>, string>;
  /** A page has arrived. */
  readonly onLoad?: (page: Page<Row>) => void;
  /** A search has failed. The widget shows that too. */
  readonly onError?: (error: ConsoleError) => void;
}

// The table is a fifth of the widget, and is not needed before the first search. It loads beside that search, or
// as soon as the query box has the focus.
const loadResults = () => import('./SearchResults');
const SearchResults = lazy(async () => ({ default: (await loadResults()).SearchResults })) as typeof Results;
const preloadResults = () => void loadResults().catch(() => {});

/** The key in the provider's storage: `1` for open, `0` for closed. */
const HELP_KEY = 'help-block';

function useArrangedView<Row extends SourceRecord, Detail extends Row>({
  view,
  columns,
  rowActions,
}: SourceSearchProps<Row, Detail>) {
  return useMemo(
    () => ({
      ...view,
      columns: arrange<SourceColumn<Row>>(view.columns, columns, (id) => [{ id }]),
      rowActions: arrange(view.rowActions, rowActions),
    }),
    [view, columns, rowActions],
  );
}

function Search<Row extends SourceRecord, Detail extends Row>(props: SourceSearchProps<Row, Detail>) {
  const view = useArrangedView(props);
  const { source } = view;
  const { t } = useMessages();
  const { storage } = useConsole();
  const helpId = useId();
  const [state, setState] = useControlled(
    props.value,
    { ...initialSearch, ...props.defaultValue },
    props.onChange,
  );
  const [selection, setSelection] = useControlled(
    props.selection,
    props.defaultSelection ?? emptySelection,
    props.onSelectionChange,
  );
  const [isHelpOpen, setHelpOpen] = useResettingState(
    state.query,
    () => !state.query && storage.getItem(HELP_KEY) !== '0',
  );

  // A link can bring a query with a mistake. The form shows it, and nothing is searched.
  const isRunnable = checkQuery(state.query, source.fields).ok;
  const result = useSearch(source, isRunnable ? state : initialSearch);
  const change = (changed: Partial<SearchState>) => setState(changeSearch(state, changed));

  useOnChange(state.query, () => selection === emptySelection || setSelection(emptySelection));
  useOnChange(result.status === 'ready' && result.page, (page) => page && props.onLoad?.(page), true);
  useOnChange(result.error, (error) => error && props.onError?.(error), true);

  function search(query: string) {
    setHelpOpen(false);
    if (query !== state.query) change({ query });
    else if (result.status === 'failed') result.refresh();
  }

  function toggleHelp() {
    storage.setItem(HELP_KEY, isHelpOpen ? '0' : '1');
    setHelpOpen(!isHelpOpen);
  }

  return (
    <>
      <SearchForm source={source} query={state.query} onSearch={search}>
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
      {isHelpOpen && <SearchHelp id={helpId} source={source} examples={view.examples ?? []} onTry={search} />}
      {isRunnable && (
        <ErrorBoundary>
          <Card data-part="results">
            <Suspense fallback={<Loading />}>
              <SearchResults
                key={state.query}
                view={view}
                state={state}
                result={result}
                selection={selection}
                onChange={change}
                onSelectionChange={setSelection}
              />
            </Suspense>
          </Card>
        </ErrorBoundary>
      )}
      {!isRunnable && !isHelpOpen && (
        <Card>
          <StateMessage
            icon={view.icon}
            title={t(`sources.${source.name}.name`, { defaultValue: source.name })}
            description={t(`sources.${source.name}.about`, { defaultValue: '' })}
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
  const startsWithQuery = Boolean((props.value ?? props.defaultValue)?.query);
  useEffect(() => {
    if (startsWithQuery) preloadResults();
  }, [startsWithQuery]);

  return (
    <WidgetFrame data-part="source-search" onFocus={preloadResults}>
      <SignedIn>
        <Search key={props.view.source.name} {...props} />
      </SignedIn>
    </WidgetFrame>
  );
}
