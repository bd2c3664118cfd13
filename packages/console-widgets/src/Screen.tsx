import type { Destination } from '@spillwatch/console-core';
import { lazy, Suspense, type ReactNode } from 'react';
import type { SourceScreen } from './search/screenOf';
import { Loading } from './ui/Skeleton';

/** The props of `Screen`. */
export interface ScreenProps {
  /** What to show, such as the result of the core's `fromPath`. */
  readonly destination: Destination;
  /** Screens for sources of your own, or in place of ours, by the source's name. `screenOf` makes one. */
  readonly screens?: Readonly<Record<string, SourceScreen>>;
}

const builtIn: Readonly<Record<string, SourceScreen>> = {
  account: lazy(() => import('./sources/account/screen')),
  leak: lazy(() => import('./sources/leak/screen')),
};

/** Shows any destination, and loads its code only then. */
export function Screen({ destination, screens }: ScreenProps): ReactNode {
  const { name } = destination.source;
  const Shown = screens?.[name] ?? builtIn[name];
  if (!Shown) throw new TypeError(`There is no screen for the source "${name}". Pass one in "screens".`);
  return (
    <Suspense fallback={<Loading />}>
      <Shown destination={destination} />
    </Suspense>
  );
}
