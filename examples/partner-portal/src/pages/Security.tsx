import { ErrorBoundary, Screen, screenOf } from '@spillwatch/console-widgets';
import type { ReactNode } from 'react';
import { AccountScreen } from '../AccountScreen';
import { useDestination } from '../routing';
import { ticketView } from '../tickets/ticketView';
import { NotFound } from './NotFound';

// One replaces a built-in screen and one is new. Breaches keep the screen that comes with the widgets.
const screens = { account: AccountScreen, ticket: screenOf(ticketView) };

const titles: Record<string, string> = { account: 'Exposed accounts', leak: 'Breaches', ticket: 'Tickets' };

export function Security(): ReactNode {
  const destination = useDestination();
  if (!destination) return <NotFound />;
  const { name } = destination.source;
  return (
    <>
      <h1>{titles[name]}</h1>
      <ErrorBoundary key={name}>
        <Screen destination={destination} screens={screens} />
      </ErrorBoundary>
    </>
  );
}
