import { lazy, useState, type ComponentType, type ReactNode } from 'react';

export interface Preloadable<Props> {
  (props: Props): ReactNode;
  /** Fetches the code ahead. A failure shows only once the component is rendered. */
  readonly preload: () => Promise<unknown>;
}

/** React's `lazy` suspends once even if the code is there, and then holds the content back for 300 ms. This does not. */
export function preloadable<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): Preloadable<Props> {
  let loaded: ComponentType<Props> | undefined;
  const loadAndKeep = async () => ({ default: (loaded = (await load()).default) });
  const Lazy: ComponentType<Props> = lazy(loadAndKeep);

  function Loaded(props: Props) {
    // Chosen once, since another type would start the component afresh.
    const [Shown] = useState(() => loaded ?? Lazy);
    return <Shown {...props} />;
  }
  return Object.assign(Loaded, { preload: () => loadAndKeep().catch(() => {}) });
}
