import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import './site.css';
import { StyleRegistry } from './StyleRegistry';

export const metadata: Metadata = { title: 'Exposed accounts · Quill' };

export default function Layout({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <html lang="en">
      <body>
        <header className="masthead">Quill</header>
        <StyleRegistry>{children}</StyleRegistry>
      </body>
    </html>
  );
}
