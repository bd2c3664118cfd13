import {
  changeSearch,
  concealQuery,
  emptySelection,
  initialSearchOf,
  paramOf,
  questionKey,
} from '@spillwatch/console-core';
import type { ConsoleError, Page, SearchState, Selection, SourceRecord } from '@spillwatch/console-core';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useControlled } from '../ui/useControlled';
import { useOnChange } from '../ui/useOnChange';
import { arrange } from './arrange';
import type { Arrangement, RowAction, SearchSlotProps, SourceColumn, SourceView } from './defineSourceView';
import { SearchScope } from './SearchScope';
import { preloadResults, SearchScreen } from './SearchScreen';
import { ViewFrame } from './ViewFrame';

/** The props of `SourceSearch`. */
export interface SourceSearchProps<Row extends SourceRecord, Detail extends Row = Row> {
  /** Which source, and how it looks, such as `accountView`. */
  readonly view: SourceView<Row, Detail>;
  /** Makes the host the owner of query, filters, page and sort, to keep them in its URL for example. */
  readonly value?: SearchState;
  /** Where the widget starts when it owns them itself. */
  readonly defaultValue?: Partial<SearchState>;
  /** The user has searched, filtered, sorted or turned the page. */
  readonly onChange?: (value: SearchState) => void;
  /** Makes the host the owner of the selection. */
  readonly selection?: Selection;
  /** The selection to start with. */
  readonly defaultSelection?: Selection;
  /** The user has ticked something, or a new query or filter has cleared the selection. */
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

const Column = styled.div`
  display: flex;
  flex-direction: column;
  gap: inherit;
  outline: none;

  &[hidden] {
    display: none;
  }
`;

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
  const [given, setState] = useControlled(
    props.value,
    { ...initialSearchOf(source), ...props.defaultValue },
    props.onChange,
  );
  const [selection, setSelection] = useControlled(
    props.selection,
    props.defaultSelection ?? emptySelection,
    props.onSelectionChange,
  );
  const state = { ...given, query: concealQuery(source, given.query) };
  const scope: SearchSlotProps = {
    source,
    state,
    onChange: (change) => setState(changeSearch(state, change)),
  };

  const [param = '', Drilldown] =
    Object.entries(view.drilldowns ?? {}).find(([name]) => paramOf(source, state, name)) ?? [];
  const value = paramOf(source, state, param);
  useOnChange(
    questionKey(source, state) + value,
    () => selection === emptySelection || setSelection(emptySelection),
  );

  const column = useRef<HTMLDivElement>(null);
  const isLeaving = useRef(false);
  useOnChange(value, () => {
    if (isLeaving.current) column.current?.focus({ preventScroll: true });
    isLeaving.current = false;
  });
  function back() {
    isLeaving.current = true;
    scope.onChange({ params: { [param]: '', within: '' }, page: state.page });
  }

  return (
    <SearchScope.Provider value={scope}>
      {Drilldown && <Drilldown key={value} {...scope} value={value} onBack={back} />}
      {/* Only hidden, so that a bulk search and what was typed are still there on the way back. */}
      <Column ref={column} tabIndex={-1} hidden={Drilldown !== undefined}>
        <SearchScreen
          view={view}
          scope={scope}
          selecting={{ selection, onChange: setSelection }}
          onLoad={props.onLoad}
          onError={props.onError}
        />
      </Column>
    </SearchScope.Provider>
  );
}

/** The search screen of any source: query box, filters, bulk search, help, results and pager. */
export function SourceSearch<Row extends SourceRecord, Detail extends Row>(
  props: SourceSearchProps<Row, Detail>,
): ReactNode {
  const { source, dateFormat } = props.view;
  const startsWithQuery = Boolean((props.value ?? props.defaultValue)?.query || source.search?.listsAll);
  useEffect(() => {
    if (startsWithQuery) preloadResults();
  }, [startsWithQuery]);

  return (
    <ViewFrame part="source-search" dateFormat={dateFormat} onFocus={preloadResults}>
      <Search key={source.name} {...props} />
    </ViewFrame>
  );
}
