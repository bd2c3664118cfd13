import { accountSource, initialSearch, type Destination, type Source } from '@spillwatch/console-core';
import { ticketSource } from './tickets/ticketSource';

export type SavedSearch = Required<Extract<Destination, { screen: 'search' }>>;

const saved = (source: Source, query: string): SavedSearch => ({
  screen: 'search',
  source,
  search: { ...initialSearch, query },
});

export const exposedAccounts = saved(accountSource, 'acme.example');
export const urgentAccounts = saved(accountSource, 'acme.example AND cvssScore:{7 TO *]');
export const openTickets = saved(ticketSource, 'status:open');
