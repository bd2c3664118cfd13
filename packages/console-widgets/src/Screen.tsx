import type { Destination } from '@spillwatch/console-core';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { Loading } from './ui/Skeleton';

/** The props of `Screen`. */
export interface ScreenProps {
  readonly destination: Destination;
}

const screens: Readonly<Record<string, ComponentType<ScreenProps>>> = {
  account: lazy(() => import('./sources/account/screen')),
  leak: lazy(() => import('./sources/leak/screen')),
};

/** Shows any destination of the built-in sources, and loads its code only then. */
export function Screen({ destination }: ScreenProps): ReactNode {
  const SourceScreen = screens[destination.source.name];
  if (!SourceScreen) throw new TypeError(`There is no screen for the source "${destination.source.name}".`);
  return (
    <Suspense fallback={<Loading />}>
      <SourceScreen destination={destination} />
    </Suspense>
  );
}
