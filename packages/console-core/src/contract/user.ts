import { expectObject, expectText, readList, readObject, readText, readTexts } from './values';

/** The company that a user works for. */
export interface Company {
  readonly id: string | null;
  readonly name: string | null;
  readonly industryId: string | null;
  readonly countryId: string | null;
  /** The server withholds passwords and other secrets from this company. */
  readonly secretsHidden: boolean;
}

/** Who is signed in. Roles and features that this version does not know are kept. */
export interface User {
  readonly id: string | null;
  readonly login: string;
  readonly roles: readonly string[];
  readonly features: readonly string[];
  readonly company: Company;
}

export function readUser(answer: unknown): User {
  const raw = expectObject(answer);
  const principal = expectObject(raw.principal);
  const company = readObject(principal.company);
  return {
    id: readText(principal.id),
    login: expectText(principal.username, 'username'),
    roles: readTexts(readList(raw.authorities).map((entry) => readObject(entry).authority)),
    features: readTexts(readObject(company.plan).features),
    company: {
      id: readText(company.id),
      name: readText(company.name),
      industryId: readText(company.industryId),
      countryId: readText(company.countryId),
      secretsHidden: company.secrets === 'hidden',
    },
  };
}
