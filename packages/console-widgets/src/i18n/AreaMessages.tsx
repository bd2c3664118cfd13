import { flattenMessages, type Messages } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import shared from '../locales/en/shared.json';
import { useConsole } from '../provider/ConsoleContext';
import { useKeyed } from '../ui/useKeyed';

interface AreaMessagesProps {
  /** English catalogues from `locales/en`. */
  readonly areas: readonly Messages[];
  readonly children: ReactNode;
}

/** English that only some screens need comes with their code, and so stays out of a search widget's first load. */
export function AreaMessages({ areas, children }: AreaMessagesProps): ReactNode {
  const { i18n } = useConsole();
  // Adding is repeatable, and overwrites nothing: a brand's wording is there already.
  useKeyed(i18n, () => {
    for (const messages of [shared, ...areas])
      i18n.addResourceBundle('en', 'translation', flattenMessages(messages), true, false);
  });
  return children;
}
