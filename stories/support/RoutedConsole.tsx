import { fromPath, sources, type Destination } from '@spillwatch/console-core';
import { Screen, type Navigation } from '@spillwatch/console-widgets';
import { useMemo, useState, type ReactNode } from 'react';
import type { StoryFacts } from './setting';
import { StoryConsole } from './StoryConsole';

interface RoutedConsoleProps {
  readonly story: StoryFacts;
  /** Where it starts, as the default brand spells it. */
  readonly path: string;
}

/** A host with a history in memory, so that every link and Back button works. */
export function RoutedConsole({ story, path }: RoutedConsoleProps): ReactNode {
  const [history, setHistory] = useState<(Destination | null)[]>(() => [fromPath(path, sources)]);
  const { navigate, back } = useMemo(
    (): Omit<Navigation, 'href'> => ({
      navigate: (to, options) => setHistory((steps) => [to, ...steps.slice(options?.replace ? 1 : 0)]),
      back: (fallback) => setHistory((steps) => (steps.length > 1 ? steps.slice(1) : [fallback])),
    }),
    [],
  );
  const [destination] = history;
  if (!destination) throw new TypeError(`No screen has the path "${path}".`);

  return (
    <StoryConsole story={story} onNavigate={navigate} onBack={back}>
      <Screen destination={destination} />
    </StoryConsole>
  );
}
