// A source of the portal's own. It exists in the browser only, and the Spillwatch server knows nothing of it.

import { ConsoleError, defineSource, parseQuery } from '@spillwatch/console-core';
import type { RowOf, SearchInput } from '@spillwatch/console-core';
import { callPortal } from '../callPortal';
import { client } from '../client';
import { matcherFor, type TextRecord } from './matcherFor';

const listTickets = (signal?: AbortSignal) => callPortal<TextRecord[]>('/tickets', { signal });

async function searchTickets(input: SearchInput, signal?: AbortSignal): Promise<unknown> {
  const { query, page = 0, size = 10, sort = [] } = input;
  const parsed = parseQuery(query, ticketSource.fields);
  if (!parsed.ok) throw new ConsoleError('invalidRequest', { problem: parsed.problem });

  const [field = 'createdAt', direction] = sort[0]?.split(',') ?? [];
  const found = (await listTickets(signal))
    .filter(matcherFor(parsed.tree, ticketSource.fields))
    .sort((a, b) => (a[field] ?? '').localeCompare(b[field] ?? ''));
  if (direction === 'desc') found.reverse();
  return { content: found.slice(page * size, (page + 1) * size), totalElements: found.length };
}

async function getTicket(id: string, signal?: AbortSignal): Promise<unknown> {
  const ticket = (await listTickets(signal)).find((other) => other.id === id);
  if (!ticket) throw new ConsoleError('notFound');
  return ticket;
}

export const ticketSource = defineSource({
  name: 'ticket',
  fields: {
    subject: { kind: 'text', required: true, default: true },
    login: { kind: 'text', required: true, default: true },
    status: { kind: 'keyword', required: true },
  },
  search: { screen: '/tickets', fetch: (input, { signal }) => searchTickets(input, signal) },
  detail: { screen: '/tickets/{id}', fetch: ({ id }, { signal }) => getTicket(id, signal) },
});

export type Ticket = RowOf<typeof ticketSource>;

/** Gives the new ticket's id. */
export async function openTicket(subject: string, login: string): Promise<string> {
  const body = JSON.stringify({ subject, login });
  const { id } = await callPortal<Ticket>('/tickets', { method: 'POST', body });
  // Lists that were shown earlier lack the new ticket.
  client.queries.removeQueries({ type: 'inactive' });
  return id;
}
