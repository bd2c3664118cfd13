import { createClient, features, type Client } from '@spillwatch/console-core';
import { answerRead } from './answerRead';

type Trouble = 'pending' | 'failing' | 'failingOnce' | 'unreachable' | 'refused';

/** How the fake server behaves. By default it answers everything. */
export interface FakeServer {
  /** What goes wrong with searches and details. */
  readonly reads?: Trouble;
  /** What goes wrong with the question of who is signed in. */
  readonly user?: Trouble;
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

function createFakeFetch({ reads, user, secretsHidden = false }: FakeServer): typeof fetch {
  let hasFailed = false;
  return async (input, init) => {
    const url = new URL(new Request(input, init).url);
    const asksForUser = url.pathname.endsWith('/user/current');
    const trouble = asksForUser ? user : reads;

    if (trouble === 'pending') return new Promise(() => {});
    if (trouble === 'unreachable') throw new TypeError('Failed to fetch');
    if (trouble === 'refused') return Response.json({}, { status: 401 });
    if (trouble === 'failing' || (trouble === 'failingOnce' && !hasFailed)) {
      hasFailed = true;
      return Response.json({}, { status: 503 });
    }
    const body = asksForUser ? currentUser(secretsHidden) : answerRead(url, secretsHidden);
    return Response.json(body ?? {}, { status: body ? 200 : 404 });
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
