import type { Kysely } from 'kysely';

// Only text and integers, which SQLite and PostgreSQL treat alike. Times are ISO 8601 UTC; flags are 0 or 1.

interface Tables {
  settings: { name: string; value: string };
  companies: {
    id: string;
    name: string;
    /** The name in lower case, which is what must be unique. */
    name_key: string;
    /** Separated by commas, like `features` and `roles`. */
    domains: string;
    scope: 'all' | 'own';
    secrets: 'shown' | 'hidden';
    features: string;
    industry_id: string | null;
    country_id: string | null;
    created_at: string;
  };
  users: {
    id: string;
    company_id: string;
    login: string;
    login_key: string;
    email: string;
    roles: string;
    active: 0 | 1;
    /** Empty for a partner's user, who has no password. */
    password_hash: string;
    has_demo_password: 0 | 1;
    created_at: string;
  };
  partners: {
    id: string;
    name: string;
    issuer: string;
    public_key: string;
    origins: string;
    max_role: 'user' | 'admin';
    /** JSON. */
    brand: string | null;
  };
  partner_companies: { partner_id: string; company_id: string };
  partner_users: { partner_id: string; subject: string; user_id: string };
  used_assertions: { digest: string; expires_at: string };
  tokens: { digest: string; user_id: string; expires_at: string };
  failed_logins: { subject: string; failures: number; expires_at: string };
}

export type Database = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Tables[Table];
