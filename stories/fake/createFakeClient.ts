import { createClient, features, type Client } from '@spillwatch/console-core';
import { favoriteRoutes } from './favoriteRoutes';
import { listRoutes } from './listRoutes';
import { liveRoutes, type Engines } from './liveRoutes';
import { recordRoutes } from './recordRoutes';
import { findRoute, inputOf, route, type Route } from './route';

type Trouble = 'pending' | 'failing' | 'failingOnce' | 'unreachable' | 'refused';

/** How the fake server behaves. By default it answers everything. */
export interface FakeServer {
  /** What goes wrong with searches and details. */
  readonly reads?: Trouble;
  /** What goes wrong with single searches, by their query as it is sent. */
  readonly queries?: Readonly<Record<string, Trouble>>;
  /** What goes wrong with fetching favorites, related records, files and downloads. */
  readonly lists?: Trouble;
  /** What goes wrong with changing favorites and queueing a download. */
  readonly writes?: Trouble;
  /** What goes wrong with the question of who is signed in. */
  readonly user?: Trouble;
  readonly engines?: Engines;
  /** The user has neither favorites nor downloads yet. */
  readonly newUser?: boolean;
  readonly signedOut?: boolean;
  readonly secretsHidden?: boolean;
}

/** The longest that a timer can wait. A story that is loading should not turn into one that has failed. */
const NO_TIMEOUT = 2 ** 31 - 1;

const currentUser = (secretsHidden: boolean) => ({
  authorities: [{ authority: 'ROLE_COMPANY_USER' }],
  principal: {
    username: 'analyst@acme.example',
    company: { name: 'Acme', plan: { features }, secrets: secretsHidden ? 'hidden' : 'shown' },
  },
});

function routesOf({ secretsHidden = false, newUser = false, ...server }: FakeServer) {
  const having = (trouble: Trouble | undefined) => (each: Route) => ({ ...each, trouble });
  return [
    ...[...recordRoutes(secretsHidden), ...liveRoutes(server.engines)].map(having(server.reads)),
    ...[...favoriteRoutes(newUser), ...listRoutes(newUser)].map((each) =>
      having(each.method === 'GET' ? server.lists : server.writes)(each),
    ),
    having(server.user)(route({ method: 'GET', path: '/user/current' }, () => currentUser(secretsHidden))),
    having(undefined)(route({ method: 'GET', path: '/capabilities' }, () => ({ bulkPause: 0 }))),
  ];
}

function createFakeFetch(server: FakeServer): typeof fetch {
  const routes = routesOf(server);
  let hasFailed = false;
  return async (url, init) => {
    const request = new Request(url, init);
    const [found, id] = findRoute(routes, request);
    const input = await inputOf(request, id);
    const trouble = server.queries?.[input.query] ?? found.trouble;

    if (trouble === 'pending') return new Promise(() => {});
    if (trouble === 'unreachable') throw new TypeError('Failed to fetch');
    if (trouble === 'refused') return Response.json({}, { status: 401 });
    if (trouble === 'failing' || (trouble === 'failingOnce' && !hasFailed)) {
      hasFailed = true;
      return Response.json({}, { status: 503 });
    }
    const body = found.answer(input);
    return body instanceof Blob
      ? new Response(body)
      : Response.json(body ?? {}, { status: body ? 200 : 404 });
  };
}

/** The real client, with a `fetch` that answers from invented data. */
export function createFakeClient(server: FakeServer = {}): Client {
  return createClient({
    baseUrl: 'https://api.spillwatch.example',
    fetch: createFakeFetch(server),
    getToken: server.signedOut ? undefined : () => 'invented-token',
    timeout: NO_TIMEOUT,
  });
}
