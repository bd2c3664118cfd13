import { can, type Feature } from './access';
import type { User } from './user';

/** What an alert job watches. All but the three that follow domain data are the codes of sources. */
export type AlertType =
  | 'ACCOUNT'
  | 'BOT'
  | 'BOT_RECORD'
  | 'CERTIFICATE'
  | 'CREDIT_CARD'
  | 'DOMAIN'
  | 'DOMAIN_ACTIVE'
  | 'DOMAIN_IP'
  | 'DOMAIN_TRACKER'
  | 'EXTERNAL'
  | 'LEAK'
  | 'LEAK_DISTINCT'
  | 'MAIL'
  | 'MAIL_EXTERNAL'
  | 'PASTE'
  | 'POST'
  | 'RANSOMWARE'
  | 'SOCIAL';

const alertFeatures: Readonly<Record<AlertType, Feature>> = {
  ACCOUNT: 'ACCOUNT',
  BOT: 'BOTNET',
  BOT_RECORD: 'BOTNET',
  CERTIFICATE: 'CERTIFICATE',
  CREDIT_CARD: 'CREDIT_CARD',
  DOMAIN: 'DOMAIN',
  DOMAIN_ACTIVE: 'DOMAIN',
  DOMAIN_IP: 'DOMAIN',
  DOMAIN_TRACKER: 'DOMAIN_TRACKER',
  EXTERNAL: 'EXTERNAL',
  LEAK: 'LEAK',
  LEAK_DISTINCT: 'LEAK',
  MAIL: 'MAIL',
  MAIL_EXTERNAL: 'MAIL_EXTERNAL',
  PASTE: 'PASTE',
  POST: 'POST',
  RANSOMWARE: 'RANSOMWARE',
  SOCIAL: 'SOCIAL',
};

/** Every alert type. */
export const alertTypes = /* @__PURE__ */ Object.keys(alertFeatures) as readonly AlertType[];

/** The alert types that a user's plan and their company's policy allow. */
export function alertTypesOf(user: Pick<User, 'roles' | 'features' | 'restricted'> | null): AlertType[] {
  return alertTypes.filter((type) =>
    can(user, { feature: alertFeatures[type], unrestricted: alertFeatures[type] === 'LEAK' }),
  );
}

/** What becomes the keyword when alerts are made from rows: their address, their host, or the text that matched. */
export type ExtractType = 'MAIL' | 'DOMAIN' | 'MATCH';

/** How a source's records raise alerts. Its code is the alert type. */
export interface AlertTraits {
  /** The fields that an alert's body holds beside `id`. The first names the record. */
  readonly body: readonly string[];
  /** The fields that keywords are taken from, for alerts from a selection. */
  readonly extract?: Readonly<Partial<Record<ExtractType, string>>>;
  /** Its search screen has no Create Alerts button. */
  readonly formOnly?: boolean;
}
