import { ConsoleError, type Problem } from '@spillwatch/console-core';
import { useMemo } from 'react';
import { useConsole } from '../provider/ConsoleContext';

/** Words things in the console's language. */
export interface Translator {
  /** The language on show, which is English until another has loaded. */
  readonly language: string;
  /** That of the language. */
  readonly direction: 'ltr' | 'rtl';
  /** The message of a key, or of the first of several keys that has one. */
  readonly t: (key: string | string[], values?: Readonly<Record<string, string | number>>) => string;
  /** Words what a rule or the parser found. */
  readonly problemText: (problem: Problem) => string;
  /** Words anything that a call has thrown. */
  readonly errorText: (error: unknown) => string;
}

/** The messages of the nearest `ConsoleProvider`. */
export function useMessages(): Translator {
  const { i18n } = useConsole();
  return useMemo(() => {
    const t: Translator['t'] = (key, { defaultValue, ...values } = {}) =>
      String(i18n.t(key, { replace: values, count: values.count as number | undefined, defaultValue }));
    const problemText = ({ code, params }: Problem) => t(code, params);
    return {
      language: i18n.language,
      direction: i18n.dir(),
      t,
      problemText,
      errorText(error) {
        if (!(error instanceof ConsoleError)) return t('errors.unknown');
        const [problem, ...others] = Object.keys(error.details ?? {}).map((field) => error.problems?.[field]);
        return problem && others.length === 0
          ? problemText(problem)
          : (error.serverText ?? problemText(error.problem));
      },
    };
  }, [i18n]);
}
