import catalogue from '../locales/en.json';

/** Something that is wrong, in no language: `code` is a message key and `params` fill the message. */
export interface Problem {
  readonly code: string;
  readonly params?: Readonly<Record<string, string | number>>;
}

/** Messages by group and key. A `Problem`'s code is `group.key`. */
export type ProblemMessages = Readonly<Record<string, Readonly<Record<string, string>>>>;

/** The English wording of every problem that the core reports. */
export const problemMessages: ProblemMessages = catalogue;

/** Words a problem in English, for callers that have no translations. */
export function describeProblem({ code, params = {} }: Problem): string {
  const [group = '', key = ''] = code.split('.');
  const template = problemMessages[group]?.[key] ?? code;
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(params[name] ?? ''));
}
