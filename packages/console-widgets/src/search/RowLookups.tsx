import type { Source } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { FavoriteIdsContext, useFavoriteIds } from '../favorites/useFavoriteIds';
import { useHasStars } from '../favorites/FavoriteStar';
import { useExtension } from '../provider/useCapabilities';
import { HasExposureContext } from '../values/WithExposureLink';

/** Looks up once what every row needs. An observer of the cache in each row would make a page slow to turn. */
export function RowLookups({
  source,
  children,
}: {
  readonly source: Source;
  readonly children: ReactNode;
}): ReactNode {
  const favorites = useFavoriteIds(source, useHasStars(source));
  return (
    <HasExposureContext.Provider value={useExtension('exposure')}>
      <FavoriteIdsContext.Provider value={favorites}>{children}</FavoriteIdsContext.Provider>
    </HasExposureContext.Provider>
  );
}
