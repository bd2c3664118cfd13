import type { Catalogues } from '@spillwatch/console-core';
import { Badge, defineSourceView, DestinationLink, TextValue } from '@spillwatch/console-widgets';
import { Ticket as TicketIcon } from 'lucide-react';
import { ticketSource, type Ticket } from './ticketSource';

const status = (ticket: Ticket) =>
  ticket.status === 'open' ? <Badge tone="low">Open</Badge> : <Badge tone="success">Solved</Badge>;

export const ticketView = defineSourceView(ticketSource, {
  icon: TicketIcon,
  title: (ticket) => ticket.subject,
  columns: [
    {
      id: 'subject',
      render: ({ id, subject }) => (
        <DestinationLink to={{ screen: 'detail', source: ticketSource, id }}>
          <TextValue value={subject} />
        </DestinationLink>
      ),
    },
    { id: 'id', label: 'Ticket', width: '112px', from: 'wide' },
    { id: 'login', width: '24%', from: 'medium' },
    { id: 'createdAt', width: '216px', from: 'wider' },
    { id: 'status', width: '112px', render: status },
  ],
  detailFields: [{ id: 'id', label: 'Ticket' }, { id: 'login' }, { id: 'createdAt' }],
  slots: { Badges: ({ detail }) => status(detail) },
  examples: ['status:open', 'keller', 'password AND NOT status:open'],
});

export const ticketMessages: Catalogues = {
  en: {
    sources: {
      ticket: {
        name: 'Tickets',
        about: 'What you have asked Larkspur to look into. Tickets know words, fields and operators.',
        placeholder: 'A subject or a login',
      },
    },
    fields: {
      subject: { label: 'Subject', help: 'What is to be done' },
      status: { label: 'Status', help: 'open or solved' },
    },
  },
};
