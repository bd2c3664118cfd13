import { sources } from '@spillwatch/console-core';
import { recordsOf } from '../data/records';
import { hoursAgo } from '../data/time';
import { pageOf } from './pageOf';
import { route, type Route } from './route';

type Saved = Readonly<Record<string, unknown>>;

const firstTwoOfEach = (): Saved[] =>
  sources.flatMap((source) =>
    recordsOf(source)
      .slice(0, 2)
      .map((row, index) => ({
        id: `${source.code}:${row.id}`,
        refId: row.id,
        type: source.code,
        content: JSON.stringify(row),
        createdAt: hoursAgo(1 + index * 24),
      })),
  );

/** The user's favorites. Unless `startsEmpty`, they begin as the first two records of each source. */
export function favoriteRoutes(startsEmpty: boolean): Route[] {
  const saved = new Map((startsEmpty ? [] : firstTwoOfEach()).map((favorite) => [favorite.id, favorite]));
  const ofType = (type: unknown) => [...saved.values()].filter((favorite) => favorite.type === type);
  return [
    route({ method: 'GET', path: '/favorite' }, (input) => pageOf(ofType(input.type), input)),
    route({ method: 'POST', path: '/favorite' }, ({ refId, type, title, content }) => {
      const id = [type, refId].join(':');
      return saved.set(id, { id, refId, type, title, content, createdAt: hoursAgo(0) }).get(id);
    }),
    route({ method: 'DELETE', path: '/favorite/{id}' }, ({ id }) => (saved.delete(id) ? {} : undefined)),
  ];
}
