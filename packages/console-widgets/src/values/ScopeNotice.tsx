import { EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { useSession } from '../provider/useSession';
import { Notice } from '../ui/Notice';

export const useOwnDomainsOnly = (): boolean => useSession().user?.company.ownDomainsOnly === true;

/** For screens that judge outsiders, where what the company may not see would pass for a clean result. */
export function ScopeNotice(): ReactNode {
  const { t } = useMessages();
  return (
    useOwnDomainsOnly() && (
      <Notice tone="medium" icon={EyeOff}>
        {t('scope.ownOnly')}
      </Notice>
    )
  );
}
