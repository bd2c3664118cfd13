import { ConsoleProvider } from '@spillwatch/console-widgets';
import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router';
import { brand } from './brand';
import { client } from './client';
import { Masthead } from './Masthead';
import { NotFound } from './pages/NotFound';
import { Overview } from './pages/Overview';
import { Security } from './pages/Security';
import { SECURITY, useNavigation } from './routing';
import { ticketMessages } from './tickets/ticketView';

export function Portal(): ReactNode {
  const navigation = useNavigation();
  return (
    <ConsoleProvider client={client} brand={brand} navigation={navigation} messages={ticketMessages}>
      <Masthead />
      <main>
        <Routes>
          <Route index element={<Overview />} />
          <Route path={`${SECURITY}/*`} element={<Security />} />
          <Route path="*" element={<NotFound />} />
        </Routes>
      </main>
    </ConsoleProvider>
  );
}
