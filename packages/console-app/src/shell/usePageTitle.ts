import { useMessages } from '@spillwatch/console-widgets';
import { useEffect } from 'react';
import { useEnvironment } from '../environment';

export function usePageTitle(page: string): void {
  const title = useMessages().t('shell.pageTitle', { page, brand: useEnvironment().brand.name });
  useEffect(() => void (document.title = title), [title]);
}
