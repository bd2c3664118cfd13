import type { Leak } from '@spillwatch/console-core';
import { useMemo, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useMessages } from '../../i18n/useMessages';
import { Card } from '../../ui/Card';
import { DataTable } from '../../ui/table/DataTable';
import type { TableColumn } from '../../ui/table/tableColumn';
import { NumberValue } from '../../values/figures';
import { TextValue } from '../../values/TextValue';

interface Website {
  readonly id: string;
  readonly count: number;
}

const Heading = styled.h3`
  margin: 0;
  padding: 16px;
  font: inherit;
  font-weight: 600;
`;

export function LeakWebsites({ detail }: { readonly detail: Leak }): ReactNode {
  const { t } = useMessages();
  const rows = useMemo(() => detail.websites.map(({ website, count }) => ({ id: website, count })), [detail]);
  const columns = useMemo(
    (): TableColumn<Website>[] => [
      {
        id: 'website',
        header: t('fields.website.label'),
        cell: ({ id }) => <TextValue value={id} indicator copy />,
      },
      {
        id: 'count',
        header: t('fields.numberOfAccounts.label'),
        width: '120px',
        numeric: true,
        cell: ({ count }) => <NumberValue value={count} />,
      },
    ],
    [t],
  );

  return (
    rows.length > 0 && (
      <Card>
        <Heading>{t('sources.leak.websites')}</Heading>
        <DataTable label={t('sources.leak.websites')} columns={columns} rows={rows} />
      </Card>
    )
  );
}
