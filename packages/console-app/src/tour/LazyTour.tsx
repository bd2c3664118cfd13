import { useMessages, useToast } from '@spillwatch/console-widgets';
import { lazy, Suspense, useEffect, type ComponentType, type ReactNode } from 'react';
import type { TourProps } from './Tour';

/** Without the tour's code, the console must not stay in the mode that the tour shows. */
function Unavailable({ onEnd }: TourProps): ReactNode {
  const failure = useMessages().t('common.loadFailed');
  const toast = useToast();
  useEffect(() => toast('error', failure), [failure, toast]);
  useEffect(onEnd, [onEnd]);
  return null;
}

const Tour = lazy<ComponentType<TourProps>>(() => import('./Tour').catch(() => ({ default: Unavailable })));

export function LazyTour(props: TourProps): ReactNode {
  return (
    <Suspense>
      <Tour {...props} />
    </Suspense>
  );
}
