import type { Database } from '../../db/schema';
import type { Handler, Handlers, OperationId } from '../../http/registerOperations';
import { callerActor, record } from './auditLog';
import { deeds, type Describe } from './deeds';

/** The same handlers, of which those that search, export or download leave an entry before they answer. */
export function withAudit(db: Database, handlers: Handlers): Handlers {
  const audited = Object.entries(deeds(db)).map(([id, describe]) => {
    const handle = handlers[id as OperationId] as Handler<unknown, unknown>;
    const handler: Handler<unknown, unknown> = async (call) => {
      const output = await handle(call);
      await record(db, callerActor(call), await (describe as Describe<unknown, unknown>)(call, output));
      return output;
    };
    return [id, handler] as const;
  });
  return { ...handlers, ...Object.fromEntries(audited) };
}
