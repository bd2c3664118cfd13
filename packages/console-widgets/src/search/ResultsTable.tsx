import { countSelected, isSelected, toggleAll, toggleRow } from '@spillwatch/console-core';
import type { SearchPage, SearchState, Selection, Sort, SourceRecord } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { Checkbox } from '../ui/Checkbox';
import { DataTable } from '../ui/table/DataTable';
import type { SourceColumn } from './defineSourceView';
import { useColumns, type ResultsView } from './useColumns';
import { useTitle } from './useTitle';

export interface Selecting {
  readonly selection: Selection;
  readonly onChange: (selection: Selection) => void;
}

interface ResultsTableProps<Row extends SourceRecord> {
  readonly view: ResultsView<Row>;
  readonly columns: readonly SourceColumn<Row>[];
  readonly state: SearchState;
  readonly page: SearchPage<Row> | null;
  readonly loading: boolean;
  readonly selecting: Selecting | undefined;
  readonly onSortChange: (sort: Sort) => void;
}

const NO_ROWS: readonly never[] = [];

export function ResultsTable<Row extends SourceRecord>(props: ResultsTableProps<Row>): ReactNode {
  const { view, state, page, selecting } = props;
  const { t } = useMessages();
  const titleOf = useTitle(view.title);
  const columns = useColumns(view, props.columns, page?.highlights, true);

  function checkboxes({ selection, onChange }: Selecting) {
    const total = page?.totalElements ?? 0;
    const selected = countSelected(selection, total);
    const has = (row: Row) => isSelected(selection, row.id);
    const header = (
      <Checkbox
        label={t('search.selectAll')}
        checked={selected > 0 && (selected === total || 'mixed')}
        disabled={!page}
        onChange={() => onChange(toggleAll(selection, total))}
      />
    );
    const cell = (row: Row) => (
      <Checkbox
        label={t('search.selectRow', { name: titleOf(row) })}
        checked={has(row)}
        onChange={() => onChange(toggleRow(selection, row.id))}
      />
    );
    return { header, cell, has };
  }

  return (
    <DataTable
      label={t('search.results')}
      columns={columns}
      rows={page?.content ?? NO_ROWS}
      loading={props.loading}
      pageKey={JSON.stringify(state)}
      sort={state.sort}
      onSortChange={props.onSortChange}
      selection={selecting && checkboxes(selecting)}
    />
  );
}
