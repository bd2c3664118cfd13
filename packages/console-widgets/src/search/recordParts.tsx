// Columns and detail entries that many sources have.

import type { Source, SourceRecord } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { stateless } from '../ui/table/stateless';
import { DestinationLink } from '../values/DestinationLink';
import { TimeValue } from '../values/figures';
import { RiskBadge } from '../values/RiskBadge';
import { TextValue, type TextValueProps } from '../values/TextValue';
import { Muted } from '../values/valueStyles';
import { WithExposureLink } from '../values/WithExposureLink';
import type { DetailField, SourceColumn } from './defineSourceView';

interface Scored {
  readonly cvssScore: number | null;
}

export const createdColumn: SourceColumn<SourceRecord> = {
  id: 'createdAt',
  width: '112px',
  from: 'wider',
  render: stateless(({ createdAt }) => (
    <Muted>
      <TimeValue value={createdAt} dateOnly />
    </Muted>
  )),
};

/** With the time of day, as the screens with dotted dates have it. */
export function timeColumn<Field extends string>(
  id: Field,
): SourceColumn<Readonly<Record<Field, string | null>>> {
  return {
    id,
    width: '172px',
    from: 'wide',
    render: stateless((row) => (
      <Muted>
        <TimeValue value={row[id]} />
      </Muted>
    )),
  };
}

export const riskColumn: SourceColumn<Scored> = {
  id: 'cvssScore',
  width: '148px',
  from: 'medium',
  render: stateless(({ cvssScore }) => <RiskBadge score={cvssScore} />),
};

export function RiskOfDetail({ detail }: { readonly detail: Scored }): ReactNode {
  return <RiskBadge score={detail.cvssScore} />;
}

/** An id, an address or a hash, to be read letter by letter and copied. */
export function identifier<Field extends string>(
  id: Field,
): DetailField<Readonly<Record<Field, string | null>>> {
  return { id, render: (detail) => <TextValue value={detail[id]} indicator monospace copy /> };
}

interface DetailLinkProps extends TextValueProps {
  readonly source: Source;
  readonly id: string | null;
}

/** A value that leads to a record. */
export function DetailLink({ source, id, ...text }: DetailLinkProps): ReactNode {
  return (
    <WithExposureLink value={text.value}>
      <DestinationLink to={id === null ? null : { screen: 'detail', source, id }}>
        <TextValue {...text} value={text.value || null} />
      </DestinationLink>
    </WithExposureLink>
  );
}
