import { paramOf, type Catalogues } from '@spillwatch/console-core';
import { Badge, defineSourceView, DestinationLink, LongText, TextValue } from '@spillwatch/console-widgets';
import type { SearchSlotProps } from '@spillwatch/console-widgets';
import { Fish } from 'lucide-react';
import { lureSource } from './lureSource';

function Filters({ source, state, onChange }: SearchSlotProps) {
  return (
    <label>
      <input
        type="checkbox"
        checked={paramOf(source, state, 'status') === 'open'}
        onChange={({ target }) => onChange({ params: { status: target.checked ? 'open' : '' } })}
      />{' '}
      Only open reports
    </label>
  );
}

export const lureView = defineSourceView(lureSource, {
  icon: Fish,
  title: (lure) => lure.subject,
  columns: [
    {
      id: 'subject',
      render: ({ id, subject }) => (
        <DestinationLink to={{ screen: 'detail', source: lureSource, id }}>
          <TextValue value={subject} />
        </DestinationLink>
      ),
    },
    { id: 'sender', from: 'medium' },
    { id: 'status', width: '112px' },
  ],
  examples: ['invoice', 'sender:acrne.example'],
  detailFields: [
    { id: 'sender' },
    { id: 'createdAt' },
    { id: 'body', wide: true, render: ({ body }) => <LongText value={body} fold="collapse" /> },
  ],
  slots: { Filters, Badges: ({ detail }) => <Badge>{detail.status}</Badge> },
});

export const lureMessages: Catalogues = {
  en: {
    sources: {
      lure: { name: 'Lures', about: 'Phishing mails that staff reported.', placeholder: 'A subject' },
    },
    fields: {
      subject: { label: 'Subject', help: 'Its subject line' },
      sender: { label: 'Sender', help: 'The address that it came from' },
      body: { label: 'Text', help: 'What it says' },
      status: { label: 'Status', help: 'open or closed' },
    },
  },
};
