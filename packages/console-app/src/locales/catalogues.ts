import { byLanguage, type Catalogues, type Messages } from '@spillwatch/console-core';
import english from './en.json';

export const catalogues: Catalogues = {
  en: english,
  ...byLanguage(import.meta.glob<Messages>(['./*.json', '!./en.json'], { import: 'default' })),
};
