import { countSelected, isSelected, stripHighlights, toggleAll, toggleRow } from '@spillwatch/console-core';
import type { Page, SearchState, Selection, Sort, SourceRecord } from '@spillwatch/console-core';
import { useMemo, type ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { Checkbox } from '../ui/Checkbox';
import { DataTable } from '../ui/table/DataTable';
import type { TableColumn } from '../ui/table/tableColumn';
import { HighlightedContext } from '../values/TextValue';
import type { SourceView } from './defineSourceView';

interface ResultsTableProps<Row extends SourceRecord> {
  readonly view: Pick<SourceView<Row>, 'source' | 'columns' | 'title'>;
  readonly state: SearchState;
  readonly page: Page<Row> | null;
  readonly loading: boolean;
  readonly selection: Selection;
  readonly onSelectionChange: (selection: Selection) => void;
  readonly onSortChange: (sort: Sort) => void;
}

const NO_ROWS: readonly never[] = [];

export function ResultsTable<Row extends SourceRecord>(props: ResultsTableProps<Row>): ReactNode {
  const { view, state, page, selection, onSelectionChange } = props;
  const { t } = useMessages();

  const columns = useMemo(
    () =>
      (view.columns ?? []).map(({ field, ...column }): TableColumn<Row> => {
        const { kind, secret } = view.source.fields[field] ?? {};
        // Words read from A, while figures and dates are wanted largest and newest first.
        const firstSort = kind === 'text' || kind === 'keyword' ? 'asc' : 'desc';
        const header = t([`fields.${field}.column`, `fields.${field}.label`]);
        return { ...column, id: field, header, firstSort: kind && !secret ? firstSort : undefined };
      }),
    [view, t],
  );

  const total = page?.totalElements ?? 0;
  const selected = countSelected(selection, total);
  const selectAll = (
    <Checkbox
      label={t('search.selectAll')}
      checked={selected > 0 && (selected === total || 'mixed')}
      disabled={!page}
      onChange={() => onSelectionChange(toggleAll(selection, total))}
    />
  );
  const selectRow = (row: Row) => (
    <Checkbox
      label={t('search.selectRow', { name: stripHighlights(view.title(row)).slice(0, 100) })}
      checked={isSelected(selection, row.id)}
      onChange={() => onSelectionChange(toggleRow(selection, row.id))}
    />
  );

  return (
    <HighlightedContext.Provider value>
      <DataTable
        label={t('search.results')}
        columns={columns}
        rows={page?.content ?? NO_ROWS}
        loading={props.loading}
        pageKey={JSON.stringify(state)}
        sort={state.sort}
        onSortChange={props.onSortChange}
        selection={{ header: selectAll, cell: selectRow, has: (row) => isSelected(selection, row.id) }}
      />
    </HighlightedContext.Provider>
  );
}
