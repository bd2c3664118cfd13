import type { Source, SourceRecord } from '@spillwatch/console-core';
import type { ComponentType, ReactNode } from 'react';
import type { Icon } from '../ui/Button';
import type { ColumnLayout } from '../ui/table/tableColumn';

/** One column of a source's results. */
export interface SourceColumn<Row> extends ColumnLayout {
  /** Its header is the message `fields.<field>.column` or `fields.<field>.label`. */
  readonly field: keyof Row & string;
  readonly cell: (row: Row) => ReactNode;
}

/** One entry of a detail's definition grid. */
export interface DetailField<Detail> {
  /** Its name is the message `fields.<field>.label`. */
  readonly field: keyof Detail & string;
  readonly value: (detail: Detail) => ReactNode;
  /** Takes the grid's whole width. */
  readonly wide?: boolean;
}

/** How a source looks. Its words are the messages under `sources.<name>`. */
export interface SourceView<Row extends SourceRecord, Detail extends Row = Row> {
  readonly source: Source<Row, Detail>;
  readonly icon: Icon;
  /** What a record is called, in a heading or to a screen reader. */
  readonly title: (row: Row) => string;
  /** Each sorts by its field, unless that is a secret. */
  readonly columns?: readonly SourceColumn<Row>[];
  /** Queries that the help offers to run. */
  readonly examples?: readonly string[];
  readonly detailFields?: readonly DetailField<Detail>[];
  /** What only this source needs on its detail. */
  readonly slots?: {
    /** Beside the title. */
    readonly Badges?: ComponentType<{ readonly detail: Detail }>;
    readonly Actions?: ComponentType<{ readonly detail: Detail }>;
    /** Below the definition grid. */
    readonly Related?: ComponentType<{ readonly detail: Detail }>;
  };
}

/** Says how a source looks, once, for every generic widget. */
export function defineSourceView<Row extends SourceRecord, Detail extends Row>(
  source: Source<Row, Detail>,
  view: Omit<SourceView<NoInfer<Row>, NoInfer<Detail>>, 'source'>,
): SourceView<Row, Detail> {
  return { source, ...view };
}
