import { describeProblem, type Problem } from '../rules/problem';

/** Why a call failed. */
export type ErrorCode =
  | 'server'
  | 'invalidRequest'
  | 'sessionExpired'
  | 'signedOut'
  | 'notFound'
  | 'unknown'
  | 'aborted'
  | 'network'
  | 'timeout'
  | 'unexpectedAnswer'
  | 'noToken'
  | 'loginInvalid'
  | 'loginUnavailable'
  | 'loginThrottled'
  | 'loginUnknown';

/** What is known about a failure beyond its code. */
export interface ErrorFacts {
  readonly status?: number;
  /** A message for each field at fault. */
  readonly details?: Readonly<Record<string, string>>;
  /** The server's own words, where they take the place of the catalogue's. */
  readonly serverText?: string;
  /** Says more than the code does. */
  readonly problem?: Problem;
  readonly cause?: unknown;
}

/** Every failure of a call. `message` is English; to translate it, word `problem` unless there is a `serverText`. */
export class ConsoleError extends Error {
  override readonly name = 'ConsoleError';
  readonly code: ErrorCode;
  readonly problem: Problem;
  readonly status: number | undefined;
  readonly details: ErrorFacts['details'];
  readonly serverText: string | undefined;

  constructor(code: ErrorCode, facts: ErrorFacts = {}) {
    const problem = facts.problem ?? { code: `errors.${code}` };
    super(facts.serverText ?? describeProblem(problem), { cause: facts.cause });
    this.code = code;
    this.problem = problem;
    this.status = facts.status;
    this.details = facts.details;
    this.serverText = facts.serverText;
  }
}
