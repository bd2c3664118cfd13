import { problemMessages } from '@spillwatch/console-core';
import { createInstance, type i18n } from 'i18next';
import english from '../locales/en.json';

/** Messages by key, nested like the catalogues. */
export interface Messages {
  readonly [key: string]: string | Messages;
}

/** An instance of our own, with its own copy of the catalogues: the host's i18next and other consoles never see it. */
export function createI18n(messages: Messages | undefined): i18n {
  const instance = createInstance();
  void instance.init({
    lng: 'en',
    initAsync: false,
    resources: { en: { translation: structuredClone({ ...problemMessages, ...english }) } },
    // React escapes what it renders.
    interpolation: { escapeValue: false },
  });
  if (messages) instance.addResourceBundle('en', 'translation', structuredClone(messages), true, true);
  return instance;
}
