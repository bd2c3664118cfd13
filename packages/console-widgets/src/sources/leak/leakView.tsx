import { accountSource, leakSource, type Leak, type RowOf } from '@spillwatch/console-core';
import { Database, KeyRound } from 'lucide-react';
import { styled } from 'styled-components';
import { useMessages } from '../../i18n/useMessages';
import { defineSourceView, type SourceView } from '../../search/defineSourceView';
import { useSearchFor } from '../../search/useSearchFor';
import { Badge } from '../../ui/Badge';
import { DestinationButton } from '../../values/DestinationLink';
import { NumberValue } from '../../values/figures';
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
  const search = useSearchFor(accountSource, 'leakId', detail.id);
  const { t } = useMessages();
  return (
    <DestinationButton icon={KeyRound} to={detail.numberOfAccounts ? search : null}>
      {t('sources.leak.accounts')}
    </DestinationButton>
  );
}

/** How a leak looks. */
export const leakView: SourceView<RowOf<typeof leakSource>, Leak> = defineSourceView(leakSource, {
  icon: Database,
  title: (leak) => leak.name,
  detailFields: [
    { id: 'id', render: (leak) => <TextValue value={leak.id} indicator monospace copy /> },
    { id: 'size', render: (leak) => <NumberValue value={leak.size} bytes /> },
    { id: 'numberOfFiles' },
    { id: 'numberOfRecords' },
    { id: 'numberOfAccounts' },
    { id: 'tags', render: (leak) => <Tags tags={leak.tags} /> },
    { id: 'publishDate' },
    { id: 'discoverDate' },
    { id: 'createdAt' },
    { id: 'description', wide: true },
  ],
  slots: { Actions, Related: LeakWebsites },
});
