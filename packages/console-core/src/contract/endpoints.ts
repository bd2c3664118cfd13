import { defaultBrand, type Brand } from '../brand/brand';
import type { Endpoint } from './endpoint';
import { readPage, type Page, type PageInput } from './page';
import { readUser, type User } from './user';
import { expectObject, expectText, readObject, readText, readTexts } from './values';

/** An industry or a country. */
export interface Choice {
  readonly id: string;
  readonly name: string;
}

/** What a server offers beyond the specification. */
export interface Capabilities {
  /** The names of its extra calls, such as `revoke`. */
  readonly extensions: readonly string[];
  /** It holds invented demo data. */
  readonly demo: boolean;
}

/** What a console reads from `/js/config.json` when it starts. */
export interface RuntimeConfig {
  /** Empty for the console's own origin. */
  readonly baseUrl: string;
  readonly clientId?: string;
  readonly clientSecret?: string;
  readonly brand: Brand;
}

type ClientCredentials = { readonly client_id: string; readonly client_secret: string };
type PasswordGrant = {
  readonly grant_type: 'password';
  readonly username: string;
  readonly password: string;
};

/** The client credentials of the reference console. They are public by nature and guard nothing. */
export const defaultClient = { id: 'console', secret: 'console' } as const;

export const createToken: Endpoint<ClientCredentials & PasswordGrant, string> = {
  method: 'POST',
  service: 'auth',
  path: '/oauth/token',
  open: true,
  form: true,
  read: (answer) => expectText(expectObject(answer).access_token, 'access_token'),
};

export const revokeToken: Endpoint<ClientCredentials & { readonly token: string }, void> = {
  method: 'POST',
  service: 'auth',
  path: '/oauth/revoke',
  open: true,
  form: true,
  read: () => undefined,
};

export const getCurrentUser: Endpoint<void, User> = {
  method: 'GET',
  service: 'auth',
  path: '/user/current',
  read: readUser,
};

function readChoices(answer: unknown): Page<Choice> {
  return readPage(answer, (item) => {
    const { id, name } = expectObject(item);
    return { id: expectText(id, 'id'), name: readText(name) ?? '' };
  });
}

export const listIndustries: Endpoint<PageInput, Page<Choice>> = {
  method: 'GET',
  path: '/analysis/benchmark/industry',
  read: readChoices,
};

export const listCountries: Endpoint<PageInput, Page<Choice>> = {
  method: 'GET',
  path: '/analysis/benchmark/country',
  read: readChoices,
};

export const getCapabilities: Endpoint<void, Capabilities> = {
  method: 'GET',
  path: '/capabilities',
  open: true,
  read: (answer) => {
    const { extensions, demo } = expectObject(answer);
    return { extensions: readTexts(extensions), demo: demo === true };
  },
};

/** Gets `/js/config.json`. Call it with a client for the origin that serves the console's files. */
export const getRuntimeConfig: Endpoint<void, RuntimeConfig> = {
  method: 'GET',
  service: 'root',
  path: '/js/config.json',
  open: true,
  read: (answer) => {
    const config = expectObject(answer);
    return {
      baseUrl: readText(config.baseUrl) ?? '',
      clientId: readText(config.clientId) ?? undefined,
      clientSecret: typeof config.clientSecret === 'string' ? config.clientSecret : undefined,
      brand: { name: readText(readObject(config.brand).name) ?? defaultBrand.name },
    };
  },
};

export const MAINTENANCE_PATH = '/js/maint.json';
