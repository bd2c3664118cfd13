import { accountSource, type Account } from '@spillwatch/console-core';
import { KeyRound, Search } from 'lucide-react';
import { useMessages } from '../../i18n/useMessages';
import { defineSourceView, type SourceView } from '../../search/defineSourceView';
import { createdColumn, DetailLink, identifier, riskColumn, RiskOfDetail } from '../../search/recordParts';
import { useSearchFor } from '../../search/useSearchFor';
import { stateless } from '../../ui/table/stateless';
import { DestinationButton } from '../../values/DestinationLink';
import { TextValue } from '../../values/TextValue';
import { leakColumn, leakDetails } from '../leak/LeakLink';

function Actions({ detail }: { readonly detail: Account }) {
  const search = useSearchFor(accountSource, 'login', detail.login);
  const { t } = useMessages();
  return (
    <DestinationButton icon={Search} to={search}>
      {t('sources.account.sameLogin')}
    </DestinationButton>
  );
}

// A stolen URL is never a link.
const website = stateless((account: Account) => <TextValue value={account.website} indicator copy />);

/** How exposed accounts look. */
export const accountView: SourceView<Account> = defineSourceView(accountSource, {
  icon: KeyRound,
  title: (account) => account.login,
  columns: [
    {
      id: 'login',
      render: stateless(({ id, login }) => (
        <DetailLink source={accountSource} id={id} value={login || id} indicator />
      )),
    },
    { id: 'password', width: 'clamp(140px, 13cqi, 184px)', from: 'medium' },
    // Both stop growing around 960 px, where Created takes the room.
    {
      id: 'website',
      width: 'max(clamp(100px, 30cqi - 128px, 148px), 29cqi - 155px)',
      from: 'wide',
      render: website,
    },
    { ...leakColumn, width: 'max(clamp(100px, 32cqi - 143px, 140px), 46cqi - 315px)' },
    createdColumn,
    { ...riskColumn, from: undefined, stacks: true },
  ],
  examples: [
    'acme.example',
    'm.keller@acme.example',
    'website:vpn.acme.example',
    '@acme.example AND cvssScore:[7 TO *]',
  ],
  detailFields: [
    identifier('id'),
    identifier('login'),
    { id: 'password' },
    { id: 'website', render: website },
    ...leakDetails,
    { id: 'createdAt' },
  ],
  slots: { Badges: RiskOfDetail, Actions },
});
