import { Menu, PSEUDO_LOCALE, useCapabilities, useMessages } from '@spillwatch/console-widgets';
import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Preference } from '../preferences/usePreference';

/** Each language is named in itself, so that it can be found from any other. */
const ownName = (tag: string) => new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;

export function LanguageMenu({ language }: { readonly language: Preference<string> }): ReactNode {
  const { t } = useMessages();
  const label = t('language.title');
  // The pseudo-locale is for translators and reviewers, so only the demo offers it.
  const isDemo = useCapabilities()?.demo;
  const options = language.options
    .filter((value) => isDemo || value !== PSEUDO_LOCALE)
    .map((value) => ({
      value,
      label: value === PSEUDO_LOCALE ? t('language.pseudo') : ownName(value),
    }));
  return (
    <Menu
      label={label}
      icon={Languages}
      choices={[{ label, value: language.value, options, onChange: language.set }]}
    />
  );
}
