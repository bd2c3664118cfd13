import { useBrand, useMessages } from '@spillwatch/console-widgets';
import { useEffect } from 'react';

export function usePageTitle(page: string): void {
  const title = useMessages().t('shell.pageTitle', { page, brand: useBrand().name });
  useEffect(() => void (document.title = title), [title]);
}
