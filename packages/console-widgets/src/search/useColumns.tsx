import type { Highlights, SourceRecord } from '@spillwatch/console-core';
import { useMemo } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../i18n/useMessages';
import { Button } from '../ui/Button';
import type { TableColumn } from '../ui/table/tableColumn';
import { HighlightContext } from '../values/TextValue';
import { renderPart } from './arrange';
import type { RowAction, SourceView } from './defineSourceView';

/** What the results need of a view. */
export type ResultsView<Row extends SourceRecord> = Pick<
  SourceView<Row>,
  'source' | 'title' | 'columns' | 'rowActions'
>;

const ActionRow = styled.span`
  display: flex;
  justify-content: end;
  gap: 4px;
`;

function actionsColumn<Row>(actions: readonly RowAction<Row>[], header: string): TableColumn<Row> {
  return {
    id: 'actions',
    header,
    hideHeader: true,
    width: `${actions.length * 28 + 28}px`,
    cell: (row) => (
      <ActionRow>
        {actions.map(
          ({ id, label, icon, onClick, when }) =>
            (when?.(row) ?? true) && (
              <Button
                key={id}
                variant="quiet"
                size="small"
                icon={icon}
                aria-label={label}
                onClick={() => onClick(row)}
              />
            ),
        )}
      </ActionRow>
    ),
  };
}

/** Turns a view's columns and row actions into a table's. */
export function useColumns<Row extends SourceRecord>(
  view: ResultsView<Row>,
  highlights: Highlights | undefined,
): TableColumn<Row>[] {
  const { t } = useMessages();
  const { source, columns = [], rowActions = [] } = view;

  return useMemo(() => {
    const shown = columns.map((column): TableColumn<Row> => {
      const { id, label } = column;
      const { kind, secret } = source.fields[id] ?? {};
      // Words read from A, while figures and dates are wanted largest and newest first.
      const firstSort = kind === 'text' || kind === 'keyword' ? 'asc' : 'desc';
      return {
        ...column,
        header: label ?? t([`fields.${id}.column`, `fields.${id}.label`], { defaultValue: id }),
        firstSort: kind && !secret ? firstSort : undefined,
        cell: (row) => (
          <HighlightContext.Provider value={highlights?.get(row.id)?.[id]}>
            {renderPart(column, row, source.fields)}
          </HighlightContext.Provider>
        ),
      };
    });
    return rowActions.length > 0 ? [...shown, actionsColumn(rowActions, t('search.actions'))] : shown;
  }, [source, columns, rowActions, highlights, t]);
}
