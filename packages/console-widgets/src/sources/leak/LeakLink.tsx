import { leakSource } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { DetailField, SourceColumn } from '../../search/defineSourceView';
import { tokens } from '../../theme/tokens';
import { stateless } from '../../ui/table/stateless';
import { DestinationLink } from '../../values/DestinationLink';
import { DateValue } from '../../values/figures';
import { TextValue } from '../../values/TextValue';

interface LeakLinkProps {
  readonly record: { readonly leakId: string | null; readonly leakName: string | null };
  /** Shown below the name. */
  readonly date?: string | null;
}

const Stack = styled.div`
  [data-density='compact'] & {
    display: flex;
    align-items: baseline;
    gap: 8px;
    /* Where both do not fit, the date wraps out of sight. */
    flex-wrap: wrap;
    max-block-size: 20px;
    overflow: clip;
    overflow-clip-margin: 4px;
  }
  & > :first-child {
    min-inline-size: 0;
  }
`;

const Below = styled.div`
  color: ${tokens.muted};
  font-size: 12px;
  line-height: 16px;
`;

/** The leak that a record belongs to. */
export function LeakLink({ record: { leakId, leakName }, date }: LeakLinkProps): ReactNode {
  return (
    <Stack>
      <DestinationLink to={leakId === null ? null : { screen: 'detail', source: leakSource, id: leakId }}>
        <TextValue value={leakName ?? leakId} />
      </DestinationLink>
      {date && (
        <Below>
          <DateValue value={date} />
        </Below>
      )}
    </Stack>
  );
}

type OfLeak = LeakLinkProps['record'] & { readonly leakPublishDate: string | null };

export const leakColumn: SourceColumn<OfLeak> = {
  id: 'leakName',
  from: 'wide',
  render: stateless((record) => <LeakLink record={record} date={record.leakPublishDate} />),
};

export const leakDetails: readonly DetailField<OfLeak>[] = [
  { id: 'leakName', render: (record) => <LeakLink record={record} /> },
  { id: 'leakPublishDate' },
  { id: 'leakDiscoverDate' },
];
