import { attemptDelivery, type Sending } from './attemptDelivery';
import { claimDelivery, lanesWithWork, pruneDeliveries } from './deliveries';
import { gatherAlerts } from './gatherAlerts';

const LOOK_EVERY = 250;
const PRUNE_EVERY = 3_600_000;

interface Courier {
  start(): void;
  /** Resolves once `signal` has fired and all that was under way has ended. */
  idle(): Promise<void>;
}

/** Gathers alerts and sends what is due. Lanes run side by side, so a dead endpoint holds up only its own. */
export function createCourier(sending: Sending): Courier {
  const { db, options, log, signal } = sending;
  const lanes = new Map<string, Promise<unknown>>();
  let looking = Promise.resolve();
  let timer: NodeJS.Timeout | undefined;
  let pruneAt = 0;

  async function workOff(lane: string): Promise<void> {
    while (!signal.aborted) {
      const delivery = await claimDelivery(db, lane);
      if (!delivery) return;
      await attemptDelivery(sending, delivery);
    }
  }

  async function look(): Promise<void> {
    await gatherAlerts(db, options);
    for (const lane of await lanesWithWork(db)) {
      if (lanes.has(lane)) continue;
      lanes.set(
        lane,
        workOff(lane)
          .catch(log)
          .finally(() => lanes.delete(lane)),
      );
    }
    if (Date.now() < pruneAt) return;
    pruneAt = Date.now() + PRUNE_EVERY;
    await pruneDeliveries(db);
  }

  function keepLooking(): void {
    if (signal.aborted) return;
    looking = look()
      .catch(log)
      .finally(() => (timer = setTimeout(keepLooking, LOOK_EVERY).unref()));
  }

  return {
    start: keepLooking,
    async idle() {
      await looking;
      clearTimeout(timer);
      await Promise.all(lanes.values());
    },
  };
}
