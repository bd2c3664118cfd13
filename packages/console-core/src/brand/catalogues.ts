import english from '../locales/en.json';
import type { Messages } from './brand';

/** A catalogue for each language, or a function that loads it. */
export type Catalogues = Readonly<Record<string, Messages | (() => Promise<Messages>)>>;

/** Keys catalogues by language, from the paths that a bundler's glob of `locales/<language>.json` gives. */
export function byLanguage(files: Catalogues): Catalogues {
  return Object.fromEntries(
    Object.entries(files).map(([path, load]) => [path.replace(/^.*\/|\.json$/g, ''), load]),
  );
}

/** The core's messages: problems, and the forms of each brand noun. Only English is loaded up front. */
export function coreCatalogues(): Catalogues {
  const others = import.meta.glob<Messages>(['../locales/*.json', '!../locales/en.json'], {
    import: 'default',
  });
  return { en: english, ...byLanguage(others) };
}

/** Messages by their dotted keys. */
export function flattenMessages(messages: Messages, prefix = ''): Record<string, string> {
  return Object.fromEntries(
    Object.entries(messages).flatMap(([key, value]) =>
      typeof value === 'string'
        ? [[prefix + key, value]]
        : Object.entries(flattenMessages(value, `${prefix}${key}.`)),
    ),
  );
}
