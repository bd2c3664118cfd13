import type { AccountCalls } from '../../../testing/admins';
import type { TestServer } from '../../../testing/startServer';
import { eventually } from '../../../testing/userCalls';

export async function watch(user: AccountCalls, keyword: string): Promise<string> {
  const job = await user.send('/settings/alert/job', { type: 'ACCOUNT', keyword });
  if (job.status !== 200) throw new Error(job.text);
  return job.body.id;
}

export const accountsAt = (domain: string, count: number, from = 0) =>
  Array.from({ length: count }, (_, index) => ({
    login: `user${from + index}@${domain}`,
    password: 'Hunter2-secret',
  }));

export const deliveriesOf = async (admin: AccountCalls, id = admin.id) =>
  (await admin.api(`/settings/account/${id}/delivery`, { size: 2000 })).body.content;

/** The user's alerts, once there are so many, all with that status. */
export const alertsOnceAll = (user: AccountCalls, status: string, count = 1) =>
  eventually(async () => {
    const { content } = (await user.api('/alert', { size: 2000 })).body;
    return (
      content.length === count &&
      content.every((alert: { status: string }) => alert.status === status) &&
      content
    );
  });

/** Waits until the server has decided what to do with each alert so far. */
export const allGathered = ({ db }: TestServer) =>
  eventually(
    async () =>
      !(await db.selectFrom('alert_events').select('id').where('delivery_id', 'is', null).executeTakeFirst()),
  );

export const sendTest = (admin: AccountCalls, target: object) =>
  admin.send(`/settings/account/${admin.id}/delivery`, target);

export const webhookTo = (webhookUrl: string) => ({ alertDeliveryMethod: 'HTTP', webhookUrl });
