import { accountSource, type Account } from '@spillwatch/console-core';
import { KeyRound, Search } from 'lucide-react';
import { useMessages } from '../../i18n/useMessages';
import { defineSourceView, type SourceView } from '../../search/defineSourceView';
import { useSearchFor } from '../../search/useSearchFor';
import { DestinationButton, DestinationLink } from '../../values/DestinationLink';
import { TimeValue } from '../../values/figures';
import { RiskBadge } from '../../values/RiskBadge';
import { TextValue } from '../../values/TextValue';
import { Muted } from '../../values/valueStyles';
import { LeakLink } from '../leak/LeakLink';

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
const website = (account: Account) => <TextValue value={account.website} indicator copy />;

/** How exposed accounts look. */
export const accountView: SourceView<Account> = defineSourceView(accountSource, {
  icon: KeyRound,
  title: (account) => account.login,
  columns: [
    {
      id: 'login',
      render: ({ id, login }) => (
        <DestinationLink to={{ screen: 'detail', source: accountSource, id }}>
          <TextValue value={login || id} indicator />
        </DestinationLink>
      ),
    },
    { id: 'password', width: '184px', from: 'medium' },
    { id: 'website', from: 'wide', render: website },
    {
      id: 'leakName',
      from: 'wide',
      render: (account) => <LeakLink record={account} date={account.leakPublishDate} />,
    },
    {
      id: 'createdAt',
      width: '112px',
      from: 'widest',
      render: (account) => (
        <Muted>
          <TimeValue value={account.createdAt} dateOnly />
        </Muted>
      ),
    },
    {
      id: 'cvssScore',
      width: 'clamp(124px, 24cqi, 156px)',
      render: (account) => <RiskBadge score={account.cvssScore} />,
    },
  ],
  examples: [
    'acme.example',
    'm.keller@acme.example',
    'website:vpn.acme.example',
    '@acme.example AND cvssScore:[7 TO *]',
  ],
  detailFields: [
    { id: 'id', render: (account) => <TextValue value={account.id} indicator monospace copy /> },
    { id: 'login', render: (account) => <TextValue value={account.login} indicator monospace copy /> },
    { id: 'password' },
    { id: 'website', render: website },
    { id: 'leakName', render: (account) => <LeakLink record={account} /> },
    { id: 'leakPublishDate' },
    { id: 'leakDiscoverDate' },
    { id: 'createdAt' },
  ],
  slots: { Badges: ({ detail }) => <RiskBadge score={detail.cvssScore} />, Actions },
});
