import { countSelected, isSelected, toggleAll, toggleRow, type Selection } from '@spillwatch/console-core';
import { useMessages } from '../i18n/useMessages';
import { Checkbox } from '../ui/Checkbox';
import type { RowSelection } from '../ui/table/DataTable';

export interface Selecting {
  readonly selection: Selection;
  readonly onChange: (selection: Selection) => void;
}

/** Gives the checkboxes of a table whose rows are selected across its pages. `total` is null until it is known. */
export function useCheckboxes<Row extends { readonly id: string }>(
  selecting: Selecting | undefined,
  total: number | null,
  nameOf: (row: Row) => string,
): RowSelection<Row> | undefined {
  const { t } = useMessages();
  if (!selecting) return undefined;
  const { selection, onChange } = selecting;
  const selected = countSelected(selection, total ?? 0);
  const has = (row: Row) => isSelected(selection, row.id);
  return {
    has,
    header: (
      <Checkbox
        label={t('search.selectAll')}
        checked={selected > 0 && (selected === total || 'mixed')}
        disabled={total === null}
        onChange={() => onChange(toggleAll(selection, total ?? 0))}
      />
    ),
    cell: (row) => (
      <Checkbox
        label={t('search.selectRow', { name: nameOf(row) })}
        checked={has(row)}
        onChange={() => onChange(toggleRow(selection, row.id))}
      />
    ),
  };
}
