import { serverUrl } from 'example-sign-in';
import { connection } from 'next/server';
import type { ReactNode } from 'react';
import { AccountSearch } from './AccountSearch';

export default async function Page(): Promise<ReactNode> {
  // The server's address is read for each request, not fixed by the build.
  await connection();
  return (
    <main>
      <h1>Exposed accounts</h1>
      <p className="lead">Find out whose password has to change.</p>
      <AccountSearch baseUrl={serverUrl()} />
    </main>
  );
}
