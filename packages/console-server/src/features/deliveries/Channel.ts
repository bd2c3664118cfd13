import type { Row } from '../../db/schema';
import { Refusal } from '../../Refusal';
import type { OutgoingAlert } from '../alerts/outgoingAlerts';

export interface Message {
  /** The same at each attempt, so that a receiver can tell a repeat. */
  readonly id: string;
  readonly user: Row<'users'>;
  /** A test has none. */
  readonly alerts: readonly OutgoingAlert[];
  /** Fires when the server stops. */
  readonly signal: AbortSignal;
}

/** One way to reach a user. */
export type Channel = (message: Message) => Promise<void>;

interface Outlook {
  /** Another attempt would fare no better. */
  readonly isFinal?: boolean;
  /** The seconds that the receiver asks to be left alone. */
  readonly retryAfter?: number;
}

/** A message did not arrive, for a reason that its user may read. */
export class Undelivered extends Refusal {
  readonly outlook: Outlook;

  constructor(reason: string, outlook: Outlook = {}) {
    super(502, reason);
    this.outlook = outlook;
  }
}
