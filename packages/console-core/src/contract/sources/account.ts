import { defineSource, type RowOf } from '../defineSource';

/** Exposed accounts: a login, with the password and website that a leak gave for it. */
export const accountSource = /* @__PURE__ */ defineSource({
  name: 'account',
  code: 'ACCOUNT',
  feature: 'ACCOUNT',
  fields: {
    login: { kind: 'text', required: true, default: true, owner: true },
    password: { kind: 'exact', secret: true },
    website: { kind: 'text', default: true, owner: true },
    leakId: { kind: 'keyword' },
    leakName: { kind: 'text' },
    leakPublishDate: { kind: 'date', updatable: true },
    leakDiscoverDate: { kind: 'date', updatable: true },
    cvssScore: { kind: 'number', range: [0, 10], updatable: true },
  },
  key: ['leakId', 'login', 'password', 'website'],
  search: { api: '/account/search', screen: '/account/search' },
  detail: { api: '/account/{id}', screen: '/account/{id}' },
});

/** One exposed account. */
export type Account = RowOf<typeof accountSource>;
