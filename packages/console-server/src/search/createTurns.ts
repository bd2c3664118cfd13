import pLimit, { type LimitFunction } from 'p-limit';
import type { Access } from './access';

/** Fewer than either engine runs at once, so that one user's runaway searches leave room for the others. */
const READS_AT_ONCE = 3;

export type InTurn = <Result>(access: Access, read: () => Promise<Result>) => Promise<Result>;

/** A user's further reads wait for that user's own. A company's jobs count as one more user. */
export function createTurns(): InTurn {
  const queues = new Map<string, { readonly limit: LimitFunction; reads: number }>();
  return async ({ companyId, asker = companyId }, read) => {
    if (asker === undefined) return read();
    const queue = queues.get(asker) ?? { limit: pLimit(READS_AT_ONCE), reads: 0 };
    queues.set(asker, queue);
    queue.reads++;
    try {
      return await queue.limit(read);
    } finally {
      if (--queue.reads === 0) queues.delete(asker);
    }
  };
}
