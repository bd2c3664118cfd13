import type { Endpoint, SearchInput } from '@spillwatch/console-core';

/** A call's query string or body, with the `id` of its path. */
export type Input = SearchInput & { readonly id: string };

/** One call of the fake server. */
export interface Route extends Pick<Endpoint, 'method' | 'path'> {
  /** Gives the body, or undefined for "not found". */
  readonly answer: (input: Input) => object | undefined;
}

export const route = (
  { method, path }: Pick<Endpoint, 'method' | 'path'>,
  answer: Route['answer'],
): Route => ({
  method,
  path,
  answer,
});

export async function inputOf(request: Request, id: string): Promise<Input> {
  const parameters = new URL(request.url).searchParams;
  return {
    query: '',
    ...Object.fromEntries(parameters),
    page: Number(parameters.get('page')),
    size: Number(parameters.get('size') ?? 10),
    sort: parameters.getAll('sort'),
    highlight: parameters.get('highlight') === 'true',
    ...(request.method === 'POST' && ((await request.json()) as object)),
    id,
  };
}

/** The route of a request, and the id in its path. Static segments win over an id. */
export function findRoute<Found extends Route>(
  routes: readonly Found[],
  { method, url }: Request,
): [Found, string] {
  const pathname = new URL(url).pathname.replace(/^\/[^/]+/, '');
  const [first] = routes
    .flatMap((each): [Found, string][] => {
      const match = new RegExp(`^${each.path.replace('{id}', '([^/]+)')}$`).exec(pathname);
      return match && each.method === method ? [[each, decodeURIComponent(match[1] ?? '')]] : [];
    })
    .sort(([, a], [, b]) => a.length - b.length);
  if (!first) throw new TypeError(`The fake server has no ${method} ${pathname}.`);
  return first;
}
