import type { Database, Row } from '../../db/schema';
import type { ServerOptions } from '../../http/serverOptions';
import type { Installation } from '../../installation';
import { timeIn } from '../../jobs/jobs';
import { newDelivery } from './deliveries';

/** The `delivery_id` of an alert that no message will tell of. */
export const PASSED_OVER = 'none';

/** A burst that never ends still gets an e-mail this often, in seconds. */
const LONGEST_BURST = 30 * 60;
const WEBHOOKS_AT_ONCE = 500;

type Stores = Pick<Installation, 'db' | 'index'>;

type Recipient = Pick<Row<'users'>, 'active' | 'delivery_method' | 'email'>;

export function canReach(user: Recipient, { smtpUrl }: ServerOptions): boolean {
  return user.active === 1 && (user.delivery_method === 'HTTP' || Boolean(smtpUrl && user.email));
}

/** Taking only what is still waiting makes sure that two servers never put one alert into two messages. */
const take = (db: Database, userId: string, deliveryId: string) =>
  db
    .updateTable('alert_events')
    .set({ delivery_id: deliveryId })
    .where('user_id', '=', userId)
    .where('delivery_id', 'is', null);

async function gatherDigest(db: Database, userId: string): Promise<void> {
  const delivery = newDelivery(userId, 'EMAIL', 0);
  await db.transaction().execute(async (transaction) => {
    const count = Number((await take(transaction, userId, delivery.id).executeTakeFirst()).numUpdatedRows);
    if (count > 0)
      await transaction
        .insertInto('deliveries')
        .values({ ...delivery, alert_count: count })
        .execute();
  });
}

async function gatherWebhooks(db: Database, userId: string): Promise<void> {
  const waiting = await db
    .selectFrom('alert_events')
    .select('id')
    .where('user_id', '=', userId)
    .where('delivery_id', 'is', null)
    .orderBy('created_at')
    .limit(WEBHOOKS_AT_ONCE)
    .execute();
  await db.transaction().execute(async (transaction) => {
    for (const { id } of waiting) {
      const delivery = newDelivery(userId, 'HTTP', 1);
      const { numUpdatedRows } = await take(transaction, userId, delivery.id)
        .where('id', '=', id)
        .executeTakeFirst();
      if (numUpdatedRows > 0n) await transaction.insertInto('deliveries').values(delivery).execute();
    }
  });
}

/** An import behind the user's waiting alerts is still running, or has yet to raise its summary. */
async function isMoreComing({ db, index }: Stores, userId: string): Promise<boolean> {
  const running = await index.ledger.runningImports();
  const imports = await db
    .selectFrom('alert_events as event')
    .leftJoin('alert_overflows as overflow', (join) =>
      join.onRef('overflow.job_id', '=', 'event.job_id').onRef('overflow.import_id', '=', 'event.import_id'),
    )
    .select(['event.import_id', 'overflow.more'])
    .distinct()
    .where('user_id', '=', userId)
    .where('delivery_id', 'is', null)
    .execute();
  return imports.some(({ import_id: id, more }) => running.has(id) || more !== null);
}

/** Puts the waiting alerts into deliveries. Those of a user who cannot be reached today are never sent. */
export async function gatherAlerts(stores: Stores, options: ServerOptions): Promise<void> {
  const { db } = stores;
  const bursts = await db
    .selectFrom('alert_events as event')
    .innerJoin('users', 'users.id', 'event.user_id')
    .select(['users.id', 'active', 'delivery_method', 'email'])
    .select(({ fn }) => [fn.min('event.created_at').as('first'), fn.max('event.created_at').as('last')])
    .where('delivery_id', 'is', null)
    .groupBy('users.id')
    .execute();
  const quietSince = timeIn(-1000 * options.digestWait);
  const overdueSince = timeIn(-1000 * Math.max(options.digestWait, LONGEST_BURST));

  const hasEnded = async ({ id, first, last }: (typeof bursts)[number]) =>
    first <= overdueSince || (last <= quietSince && !(await isMoreComing(stores, id)));

  for (const burst of bursts) {
    if (!canReach(burst, options)) await take(db, burst.id, PASSED_OVER).execute();
    else if (burst.delivery_method === 'HTTP') await gatherWebhooks(db, burst.id);
    else if (await hasEnded(burst)) await gatherDigest(db, burst.id);
  }
}
