import { describeProblem, type Verdict } from '@spillwatch/console-core';

/** A request or command that cannot be carried out, with a reason that its sender may read. */
export class Refusal extends Error {
  readonly status: number;
  readonly details: Readonly<Record<string, string>> | undefined;

  constructor(status: number, reason: string, details?: Readonly<Record<string, string>>) {
    super(reason);
    this.status = status;
    this.details = details;
  }

  static notFound(): Refusal {
    return new Refusal(404, 'Object not found');
  }

  /** One input is at fault. */
  static invalid(field: string, reason: string): Refusal {
    return new Refusal(400, reason, { [field]: reason });
  }
}

/** Refuses an input that breaks one of the core's rules. */
export function enforce(field: string, verdict: Verdict): void {
  if (verdict) throw Refusal.invalid(field, describeProblem(verdict));
}
