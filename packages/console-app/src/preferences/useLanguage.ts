import { PSEUDO_LOCALE, shippedLanguages } from '@spillwatch/console-widgets';
import { useEnvironment, useIsDemo } from '../environment';
import { usePreference, type Preference } from './usePreference';

/** The chosen language. Until there is one, it is the first of the browser's that the console has. */
export function useLanguage(): Preference<string> {
  const { brand } = useEnvironment();
  const languages = [...new Set([...shippedLanguages(), ...Object.keys(brand.messages ?? {})])];
  const wanted = navigator.languages.flatMap((tag) => [tag, tag.replace(/-.*/, '')]);
  const initial = wanted.find((tag) => languages.includes(tag)) ?? 'en';

  const preference = usePreference('language', [initial, ...languages, PSEUDO_LOCALE]);
  // The pseudo-locale is for translators and reviewers, so only the demo offers it.
  return { ...preference, options: useIsDemo() ? [...languages, PSEUDO_LOCALE] : languages };
}
