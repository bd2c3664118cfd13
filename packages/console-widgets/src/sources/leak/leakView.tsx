import { accountSource, leakSource, type Leak, type RowOf } from '@spillwatch/console-core';
import { Database, KeyRound } from 'lucide-react';
import { styled } from 'styled-components';
import { useMessages } from '../../i18n/useMessages';
import { defineSourceView, type SourceView } from '../../search/defineSourceView';
import { searchFor } from '../../search/searchFor';
import { Badge } from '../../ui/Badge';
import { DestinationButton } from '../../values/DestinationLink';
import { DateValue, NumberValue, TimeValue } from '../../values/figures';
import { TextValue } from '../../values/TextValue';
import { Missing } from '../../values/valueStyles';
import { LeakWebsites } from './LeakWebsites';

const TagRow = styled.span`
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
`;

function Tags({ tags }: Pick<Leak, 'tags'>) {
  const { t } = useMessages();
  const labels: Record<string, string> = {
    account: t('sources.leak.tags.account'),
    password: t('sources.leak.tags.password'),
    hash: t('sources.leak.tags.hash'),
  };
  if (tags.length === 0) return <Missing />;
  return (
    <TagRow>
      {tags.map((tag) => (
        <Badge key={tag}>{Object.hasOwn(labels, tag) ? labels[tag] : tag}</Badge>
      ))}
    </TagRow>
  );
}

function Actions({ detail }: { readonly detail: Leak }) {
  const { t } = useMessages();
  return (
    <DestinationButton
      icon={KeyRound}
      to={detail.numberOfAccounts ? searchFor(accountSource, 'leakId', detail.id) : null}
    >
      {t('sources.leak.accounts')}
    </DestinationButton>
  );
}

/** How a leak looks. */
export const leakView: SourceView<RowOf<typeof leakSource>, Leak> = defineSourceView(leakSource, {
  icon: Database,
  title: (leak) => leak.name,
  detailFields: [
    { field: 'id', value: (leak) => <TextValue value={leak.id} indicator monospace copy /> },
    { field: 'size', value: (leak) => <NumberValue value={leak.size} bytes /> },
    { field: 'numberOfFiles', value: (leak) => <NumberValue value={leak.numberOfFiles} /> },
    { field: 'numberOfRecords', value: (leak) => <NumberValue value={leak.numberOfRecords} /> },
    { field: 'numberOfAccounts', value: (leak) => <NumberValue value={leak.numberOfAccounts} /> },
    { field: 'tags', value: (leak) => <Tags tags={leak.tags} /> },
    { field: 'publishDate', value: (leak) => <DateValue value={leak.publishDate} /> },
    { field: 'discoverDate', value: (leak) => <DateValue value={leak.discoverDate} /> },
    { field: 'createdAt', value: (leak) => <TimeValue value={leak.createdAt} /> },
    { field: 'description', wide: true, value: (leak) => <TextValue value={leak.description} /> },
  ],
  slots: { Actions, Related: LeakWebsites },
});
