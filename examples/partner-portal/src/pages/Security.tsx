import { ErrorBoundary, Screen, screenOf, useMessages } from '@spillwatch/console-widgets';
import type { ReactNode } from 'react';
import { AccountScreen } from '../AccountScreen';
import { useDestination } from '../routing';
import { ticketView } from '../tickets/ticketView';
import { NotFound } from './NotFound';

// One replaces a built-in screen and one is new. Every other source keeps the screen that comes with the widgets.
const screens = { account: AccountScreen, ticket: screenOf(ticketView) };

export function Security(): ReactNode {
  const { t } = useMessages();
  const destination = useDestination();
  if (!destination) return <NotFound />;
  const { screen, source } = destination;
  const title = source && t(screen === 'favorites' ? 'favorites.title' : `sources.${source.name}.name`);
  return (
    <>
      <h1>{title ?? 'Monitoring'}</h1>
      <ErrorBoundary key={source?.name ?? screen}>
        <Screen destination={destination} screens={screens} />
      </ErrorBoundary>
    </>
  );
}
