import type { ConsoleDestination } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { CompanyAccountForm } from './CompanyAccountForm';
import { CompanyAccountList } from './CompanyAccountList';
import { CompanySettingsForm } from './CompanySettingsForm';
import { MyAccount } from './MyAccount';

export default function AccountScreens({
  destination: { screen, id },
}: {
  readonly destination: ConsoleDestination;
}): ReactNode {
  if (screen === 'accounts') return <CompanyAccountList />;
  if (screen === 'account') return <CompanyAccountForm id={id} />;
  return screen === 'company' ? <CompanySettingsForm /> : <MyAccount />;
}
