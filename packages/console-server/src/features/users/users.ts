import { randomBytes, randomUUID } from 'node:crypto';
import { rules, type Role } from '@spillwatch/console-core';
import { DEMO_PASSWORD } from '../../auth/demoPassword';
import { hashPassword } from '../../auth/passwords';
import { revokeTokensOf } from '../../auth/tokens';
import { nameKey } from '../../db/nameKey';
import type { Database, Row } from '../../db/schema';
import { enforce, Refusal } from '../../Refusal';

type User = Row<'users'>;

interface NewUser {
  readonly login: string;
  readonly email: string;
  readonly companyId: string;
  readonly admin: boolean;
  /** Asked only once the rest has been accepted, so that nobody types a password in vain. */
  readonly getPassword: () => string | Promise<string>;
}

export function rolesColumn(admin: boolean): string {
  const roles: Role[] = admin ? ['ROLE_COMPANY_ADMIN', 'ROLE_COMPANY_USER'] : ['ROLE_COMPANY_USER'];
  return roles.join(',');
}

/** In the form that Standard Webhooks gives it. */
export const newWebhookSecret = (): string => `whsec_${randomBytes(32).toString('base64')}`;

/** What every user starts with. */
export function newUserColumns(
  companyId: string,
  login: string,
): Omit<User, 'email' | 'roles' | 'password_hash' | 'has_demo_password'> {
  return {
    id: randomUUID(),
    company_id: companyId,
    login,
    login_key: nameKey(login),
    active: 1,
    language: null,
    time_zone: null,
    delivery_method: 'EMAIL',
    webhook_url: null,
    webhook_secret: newWebhookSecret(),
    created_at: new Date().toISOString(),
  };
}

async function passwordColumns(password: string): Promise<Pick<User, 'password_hash' | 'has_demo_password'>> {
  enforce('password', rules.password(password));
  return {
    password_hash: await hashPassword(password),
    has_demo_password: password === DEMO_PASSWORD ? 1 : 0,
  };
}

export function findUser(db: Database, login: string): Promise<User | undefined> {
  return db.selectFrom('users').selectAll().where('login_key', '=', nameKey(login)).executeTakeFirst();
}

export async function userNamed(db: Database, login: string): Promise<User> {
  const user = await findUser(db, login);
  if (!user) throw new Refusal(404, `There is no user "${login}". "user list" shows them.`);
  return user;
}

export async function addUser(
  db: Database,
  { login, email, companyId, admin, getPassword }: NewUser,
): Promise<void> {
  enforce('login', rules.login(login));
  enforce('email', rules.email(email));
  if (await findUser(db, login)) throw new Refusal(409, `There is already a user "${login}".`);

  await db
    .insertInto('users')
    .values({
      ...newUserColumns(companyId, login.trim()),
      email: email.trim(),
      roles: rolesColumn(admin),
      ...(await passwordColumns(await getPassword())),
    })
    .execute();
}

export function listUsers(db: Database): Promise<(User & { company: string })[]> {
  return db
    .selectFrom('users')
    .innerJoin('companies', 'companies.id', 'users.company_id')
    .selectAll('users')
    .select('companies.name as company')
    .orderBy('login_key')
    .execute();
}

async function changeAndSignOut(db: Database, { id }: User, columns: Partial<User>): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await transaction.updateTable('users').set(columns).where('id', '=', id).execute();
    await revokeTokensOf(transaction, id);
  });
}

export async function setPassword(db: Database, user: User, password: string): Promise<void> {
  if (user.password_hash === '')
    throw new Refusal(409, `${user.login} signs in through a partner, and has no password.`);
  await changeAndSignOut(db, user, await passwordColumns(password));
}

export async function setActive(db: Database, user: User, active: boolean): Promise<void> {
  if (Boolean(user.active) !== active) await changeAndSignOut(db, user, { active: active ? 1 : 0 });
}

export async function removeUser(db: Database, { id }: User): Promise<void> {
  await db.deleteFrom('users').where('id', '=', id).execute();
}
