import { accountSource, type Account } from '@spillwatch/console-core';
import { KeyRound, Search } from 'lucide-react';
import { useMessages } from '../../i18n/useMessages';
import { defineSourceView, type SourceView } from '../../search/defineSourceView';
import { searchFor } from '../../search/searchFor';
import { DestinationButton, DestinationLink } from '../../values/DestinationLink';
import { DateValue, TimeValue } from '../../values/figures';
import { RiskBadge } from '../../values/RiskBadge';
import { SecretValue } from '../../values/SecretValue';
import { TextValue } from '../../values/TextValue';
import { Muted } from '../../values/valueStyles';
import { LeakLink } from '../leak/LeakLink';

function Actions({ detail }: { readonly detail: Account }) {
  const { t } = useMessages();
  return (
    <DestinationButton icon={Search} to={searchFor(accountSource, 'login', detail.login)}>
      {t('sources.account.sameLogin')}
    </DestinationButton>
  );
}

const password = (account: Account) => <SecretValue value={account.password} />;
// A stolen URL is never a link.
const website = (account: Account) => <TextValue value={account.website} indicator copy />;

/** How exposed accounts look. */
export const accountView: SourceView<Account> = defineSourceView(accountSource, {
  icon: KeyRound,
  title: (account) => account.login,
  columns: [
    {
      field: 'login',
      cell: ({ id, login }) => (
        <DestinationLink to={{ screen: 'detail', source: accountSource, id }}>
          <TextValue value={login || id} indicator />
        </DestinationLink>
      ),
    },
    { field: 'password', width: '184px', from: 'medium', cell: password },
    { field: 'website', width: '17%', from: 'wide', cell: website },
    {
      field: 'leakName',
      width: '20%',
      from: 'wide',
      cell: (account) => <LeakLink record={account} date={account.leakPublishDate} />,
    },
    {
      field: 'createdAt',
      width: '112px',
      from: 'widest',
      cell: (account) => (
        <Muted>
          <TimeValue value={account.createdAt} dateOnly />
        </Muted>
      ),
    },
    {
      field: 'cvssScore',
      width: 'clamp(112px, 24cqi, 136px)',
      cell: (account) => <RiskBadge score={account.cvssScore} />,
    },
  ],
  examples: [
    'acme.example',
    'm.keller@acme.example',
    'website:vpn.acme.example',
    '@acme.example AND cvssScore:[7 TO *]',
  ],
  detailFields: [
    { field: 'id', value: (account) => <TextValue value={account.id} indicator monospace copy /> },
    { field: 'login', value: (account) => <TextValue value={account.login} indicator monospace copy /> },
    { field: 'password', value: password },
    { field: 'website', value: website },
    { field: 'leakName', value: (account) => <LeakLink record={account} /> },
    { field: 'leakPublishDate', value: (account) => <DateValue value={account.leakPublishDate} /> },
    { field: 'leakDiscoverDate', value: (account) => <DateValue value={account.leakDiscoverDate} /> },
    { field: 'createdAt', value: (account) => <TimeValue value={account.createdAt} /> },
  ],
  slots: { Badges: ({ detail }) => <RiskBadge score={detail.cvssScore} />, Actions },
});
