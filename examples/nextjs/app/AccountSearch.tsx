'use client';

import { createClient, type Brand } from '@spillwatch/console-core';
import { accountView, ConsoleProvider, SourceSearch } from '@spillwatch/console-widgets';
import { useState, type ReactNode } from 'react';

const brand: Brand = { name: 'Quill', accent: '#a21467', radius: 8 };

async function getToken(): Promise<string> {
  const answer = await fetch('/api/token', { method: 'POST' });
  if (!answer.ok) throw new Error(`The site gave no token (${answer.status}).`);
  return answer.text();
}

export function AccountSearch({ baseUrl }: { readonly baseUrl: string }): ReactNode {
  // A client holds a session. At the top of the module, all visitors would share one on the server.
  const [client] = useState(() => createClient({ baseUrl, getToken }));
  return (
    <ConsoleProvider client={client} brand={brand}>
      <SourceSearch view={accountView} defaultValue={{ query: 'acme.example' }} />
    </ConsoleProvider>
  );
}
