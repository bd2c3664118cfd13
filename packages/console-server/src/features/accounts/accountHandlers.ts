import type { Role } from '@spillwatch/console-core';
import { bearerToken, revokeTokensOf } from '../../auth/tokens';
import { nameKey } from '../../db/nameKey';
import type { Database } from '../../db/schema';
import type { ServerOptions } from '../../http/serverOptions';
import { pageOfAll, readPaging } from '../../http/paging';
import type { Handlers } from '../../http/registerOperations';
import { callerActor } from '../audit/auditLog';
import { recordAccount } from '../audit/recordAccount';
import { hasPassword, newUserColumns, passwordColumns, removeUser } from '../users/users';
import { accountFaults, isLastAdmin, type AccountInput } from './accountFaults';
import { inTurn, requireAccount, toAccount, usersOfCompany } from './accounts';
import { broken, refuseFaults } from './faults';

const ROLES: readonly Role[] = ['ROLE_COMPANY_ADMIN', 'ROLE_COMPANY_USER'];
const SORTABLE = [
  'id',
  'login',
  'email',
  'active',
  'roles',
  'alertDeliveryMethod',
  'webhookUrl',
  'createdAt',
];

const toColumns = (input: AccountInput) => ({
  email: input.email.trim(),
  roles: ROLES.filter((role) => input.roles.includes(role)).join(','),
  delivery_method: input.alertDeliveryMethod,
  webhook_url: input.alertDeliveryMethod === 'HTTP' ? input.webhookUrl.trim() : null,
});

export function accountHandlers(
  db: Database,
  options: ServerOptions,
): Handlers<
  | 'listRoles'
  | 'listCompanyAccounts'
  | 'getCompanyAccount'
  | 'createCompanyAccount'
  | 'updateCompanyAccount'
  | 'deleteCompanyAccount'
> {
  return {
    listRoles({ input }) {
      const paging = readPaging(input, ['name'], { field: 'name', direction: 'asc' });
      return pageOfAll(
        ROLES.map((name) => ({ name })),
        paging,
      );
    },

    async listCompanyAccounts({ input, caller }) {
      const accounts = (await usersOfCompany(db, caller)).map(toAccount);
      const sortable = accounts.map((account) => ({ ...account, roles: account.roles.join(','), account }));
      const page = pageOfAll(sortable, readPaging(input, SORTABLE));
      return { ...page, content: page.content.map(({ account }) => account) };
    },

    getCompanyAccount: async ({ input, caller }) => toAccount(await requireAccount(db, caller, input.id)),

    async createCompanyAccount({ input, caller, request }) {
      refuseFaults(await accountFaults(db, input, { caller, request, options }));
      const columns = {
        ...newUserColumns(caller.company.id, input.login.trim()),
        ...toColumns(input),
        ...(await passwordColumns(input.password)),
      };
      return inTurn(db, caller, async (transaction) => {
        const user = await transaction
          .insertInto('users')
          .values(columns)
          .onConflict((conflict) => conflict.column('login_key').doNothing())
          .returningAll()
          .executeTakeFirst();
        if (!user) refuseFaults({ login: broken('loginTaken') });
        await recordAccount(transaction, callerActor({ caller, request }), null, columns);
        return toAccount(columns);
      });
    },

    async updateCompanyAccount({ input, caller, request }) {
      // Hashing is slow, so it is done before the turn.
      const password = input.password === '' ? null : await passwordColumns(input.password);
      return inTurn(db, caller, async (transaction) => {
        const known = await requireAccount(transaction, caller, input.id);
        refuseFaults(await accountFaults(transaction, input, { caller, request, options }, known));
        const login = hasPassword(known) ? input.login.trim() : known.login;
        const active = input.active ? (1 as const) : (0 as const);
        const columns = { ...toColumns(input), ...password, login, login_key: nameKey(login), active };
        await transaction.updateTable('users').set(columns).where('id', '=', known.id).execute();
        if (password || !input.active)
          await revokeTokensOf(transaction, known.id, bearerToken(request.headers.authorization));
        await recordAccount(transaction, callerActor({ caller, request }), known, { ...known, ...columns });
        return toAccount({ ...known, ...columns });
      });
    },

    deleteCompanyAccount: ({ input, caller, request }) =>
      inTurn(db, caller, async (transaction) => {
        const known = await requireAccount(transaction, caller, input.id);
        if (known.id === caller.id) refuseFaults({ id: broken('ownAccount') });
        if (await isLastAdmin(transaction, caller, known)) refuseFaults({ id: broken('lastAdmin') });
        await removeUser(transaction, known, { heirId: caller.id, actor: callerActor({ caller, request }) });
        return null;
      }),
  };
}
