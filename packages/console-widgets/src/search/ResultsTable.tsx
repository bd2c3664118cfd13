import { countSelected, isSelected, toggleAll, toggleRow } from '@spillwatch/console-core';
import type { SearchPage, SearchState, Selection, Sort, SourceRecord } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { Checkbox } from '../ui/Checkbox';
import { DataTable } from '../ui/table/DataTable';
import { useColumns, type ResultsView } from './useColumns';

interface ResultsTableProps<Row extends SourceRecord> {
  readonly view: ResultsView<Row>;
  readonly state: SearchState;
  readonly page: SearchPage<Row> | null;
  readonly loading: boolean;
  readonly selection: Selection;
  readonly onSelectionChange: (selection: Selection) => void;
  readonly onSortChange: (sort: Sort) => void;
}

const NO_ROWS: readonly never[] = [];

export function ResultsTable<Row extends SourceRecord>(props: ResultsTableProps<Row>): ReactNode {
  const { view, state, page, selection, onSelectionChange } = props;
  const { t } = useMessages();

  const columns = useColumns(view, page?.highlights);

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
      label={t('search.selectRow', { name: view.title(row).slice(0, 100) })}
      checked={isSelected(selection, row.id)}
      onChange={() => onSelectionChange(toggleRow(selection, row.id))}
    />
  );

  return (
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
  );
}
