import type { ReactNode } from 'react';
import { Link } from 'react-router';

export function NotFound(): ReactNode {
  return (
    <>
      <h1>There is no such page</h1>
      <p className="lead">
        <Link to="/">Go to the overview</Link>
      </p>
    </>
  );
}
