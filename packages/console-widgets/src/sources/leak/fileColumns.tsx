import type { LeakFile } from '@spillwatch/console-core';
import { useMessages } from '../../i18n/useMessages';
import type { TableColumn } from '../../ui/table/tableColumn';
import { NumberValue, TimeValue } from '../../values/figures';
import { TextValue } from '../../values/TextValue';
import { Muted } from '../../values/valueStyles';

type Column = TableColumn<Pick<LeakFile, 'name' | 'size' | 'createdAt'>>;

/** What the files of a leak and the download queue both show. */
export function useFileColumns(): Record<'name' | 'size' | 'createdAt', Column> {
  const { t } = useMessages();
  return {
    name: {
      id: 'name',
      header: t('fields.name.label'),
      firstSort: 'asc',
      cell: ({ name }) => <TextValue value={name} indicator />,
    },
    size: {
      id: 'size',
      header: t('fields.size.label'),
      width: '112px',
      from: 'medium',
      numeric: true,
      firstSort: 'desc',
      cell: ({ size }) => <NumberValue value={size} unit="bytes" />,
    },
    createdAt: {
      id: 'createdAt',
      header: t('fields.createdAt.column'),
      width: '180px',
      from: 'wide',
      firstSort: 'desc',
      cell: ({ createdAt }) => (
        <Muted>
          <TimeValue value={createdAt} />
        </Muted>
      ),
    },
  };
}
