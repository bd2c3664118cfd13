import * as z from 'zod/mini';
import { limits } from '../rules/limits';
import { getBrand, getRuntimeConfig } from './brandEndpoints';
import { endpointOf, type Source } from './defineSource';
import type { Endpoint } from './endpoint';
import * as endpoints from './endpoints';
import { currentUser, extension, leakContents, pageInput, pageShape, recordShape } from './schemas';
import { accountSource } from './sources/account';
import { leakSource } from './sources/leak';

/** An endpoint with its schemas. They live apart from the endpoints so that no browser loads them. */
export interface Operation<Input = unknown, Output = unknown> {
  /** Where it is served, and to whom. */
  readonly endpoint: Omit<Endpoint, 'read'>;
  /** One line for the OpenAPI document. */
  readonly summary: string;
  /** The specification does not have this call. */
  readonly extension?: boolean;
  /** Its errors have the form of RFC 6749. */
  readonly oauth?: boolean;
  /** Path, query and body parameters together. */
  readonly input: z.ZodMiniType<Input>;
  /** The body of a success. */
  readonly output: z.ZodMiniType<Output>;
  /** What a 204 means. A handler gives one by returning null. */
  readonly noContent?: string;
}

const operation = <Input, Output>(value: Operation<Input, Output>): Operation<Input, Output> => value;

const brand = z.looseObject({ name: z.string() }).check(z.describe('See docs/branding.md.'));

const noInput = z.object({});

const clientCredentials = { client_id: z.optional(z.string()), client_secret: z.optional(z.string()) };

const searchInput = z.object({
  query: z
    ._default(z.string('query should be given once'), '')
    .check(z.describe(`Required: ${limits.query.min} to ${limits.sentQuery} characters.`)),
  highlight: z
    ._default(z.stringbool({ error: 'highlight should be true or false' }), false)
    .check(z.describe('Wraps what matched in `<hit:h>…</hit:h>`.')),
  ...pageInput,
});

function search(source: Source) {
  return operation({
    endpoint: endpointOf(source, 'search'),
    summary: `Search the source "${source.name}"`,
    input: searchInput,
    output: z.object({
      content: z.array(z.object(recordShape(source))),
      ...pageShape,
      truncated: extension(z.boolean(), `More than ${limits.searchWindow} records match.`),
    }),
  });
}

function detail(source: Source, extra: Record<string, z.ZodMiniType> = {}) {
  return operation({
    endpoint: endpointOf(source, 'detail'),
    summary: `Get one record of the source "${source.name}"`,
    input: z.object({ id: z.string() }),
    output: z.object({ ...recordShape(source), ...extra }),
  });
}

function choices(endpoint: Endpoint, summary: string) {
  const content = z.array(z.object({ id: z.string(), name: z.string() }));
  return operation({
    endpoint,
    summary,
    input: z.object(pageInput),
    output: z.object({ content, ...pageShape }),
  });
}

/** The whole API, by operation id. */
export const operations = {
  createToken: operation({
    endpoint: endpoints.createToken,
    summary: "Trade a password (RFC 6749) or a partner's signed JWT (RFC 7523) for a token",
    oauth: true,
    input: z.object({
      grant_type: z.string('grant_type is required'),
      username: z.optional(z.string()),
      password: z.optional(z.string()),
      assertion: extension(
        z.optional(z.string()),
        'The JWT, for the grant urn:ietf:params:oauth:grant-type:jwt-bearer.',
      ),
      ...clientCredentials,
    }),
    output: z.object({ access_token: z.string(), token_type: z.literal('bearer'), expires_in: z.int() }),
  }),
  revokeToken: operation({
    endpoint: endpoints.revokeToken,
    summary: 'End a token (RFC 7009)',
    extension: true,
    oauth: true,
    input: z.object({ token: z.string('token is required'), ...clientCredentials }),
    output: z.object({}),
  }),
  getCurrentUser: operation({
    endpoint: endpoints.getCurrentUser,
    summary: 'Get the signed-in user',
    input: noInput,
    output: currentUser,
  }),
  searchAccounts: search(accountSource),
  getAccount: detail(accountSource),
  getLeak: detail(leakSource, leakContents.shape),
  listIndustries: choices(endpoints.listIndustries, 'List industries'),
  listCountries: choices(endpoints.listCountries, 'List countries'),
  getCapabilities: operation({
    endpoint: endpoints.getCapabilities,
    summary: 'List what this server offers beyond the specification',
    extension: true,
    input: noInput,
    output: z.object({ extensions: z.array(z.string()), demo: z.boolean() }),
  }),
  getRuntimeConfig: operation({
    endpoint: getRuntimeConfig,
    summary: "Get the console's configuration",
    input: noInput,
    output: z.object({
      baseUrl: z.string(),
      clientId: z.string(),
      clientSecret: z.string(),
      newsFeedUrl: z.nullable(z.string()),
      brand,
    }),
  }),
  getBrand: operation({
    endpoint: getBrand,
    summary: "Get the brand of the caller's partner, or else the server's",
    extension: true,
    input: noInput,
    output: brand,
  }),
  getMaintenance: operation({
    endpoint: { method: 'GET', service: 'root', path: endpoints.MAINTENANCE_PATH, open: true },
    summary: 'Ask whether maintenance is on (also by HEAD)',
    input: noInput,
    output: z.object({ since: z.iso.datetime() }),
    noContent: 'Maintenance is off.',
  }),
  getHealth: operation({
    endpoint: { method: 'GET', service: 'root', path: '/healthz', open: true },
    summary: 'Ask whether the server is ready',
    extension: true,
    input: noInput,
    output: z.object({ status: z.literal('ok') }),
  }),
};
