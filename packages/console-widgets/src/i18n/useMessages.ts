import { useConsole } from '../provider/ConsoleContext';
import type { Translator } from './createTranslator';

/** The messages of the nearest `ConsoleProvider`. */
export function useMessages(): Translator {
  return useConsole().translator;
}
