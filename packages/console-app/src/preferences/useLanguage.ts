import { PSEUDO_LOCALE, shippedLanguages } from '@spillwatch/console-widgets';
import { useEnvironment } from '../environment';
import { usePreference, type Preference } from './usePreference';

/** The chosen language. Until there is one, it is the account's, or else the first of the browser's that the console has. */
export function useLanguage(ofAccount: string | null): Preference<string> {
  const { brand } = useEnvironment();
  const languages = [...new Set([...shippedLanguages(), ...Object.keys(brand.messages ?? {})])];
  const wanted = [...(ofAccount ? [ofAccount] : []), ...navigator.languages].flatMap((tag) => [
    tag,
    tag.replace(/-.*/, ''),
  ]);
  const initial = wanted.find((tag) => languages.includes(tag)) ?? 'en';

  const preference = usePreference('language', [initial, ...languages, PSEUDO_LOCALE]);
  return { ...preference, options: [...languages, PSEUDO_LOCALE] };
}
