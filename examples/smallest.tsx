import { createClient } from '@spillwatch/console-core';
import { accountView, ConsoleProvider, SourceSearch } from '@spillwatch/console-widgets';
import type { ReactNode } from 'react';

const getToken = () => fetch('/my-token').then((answer) => answer.text());
const client = createClient({ baseUrl: 'https://leaks.partner.example', getToken });

export const Exposure = (): ReactNode => (
  <ConsoleProvider client={client}>
    <SourceSearch view={accountView} />
  </ConsoleProvider>
);
