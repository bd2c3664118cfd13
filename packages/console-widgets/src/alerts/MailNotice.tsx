import { MailX } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { useCapabilities } from '../provider/useCapabilities';
import { useProfile } from '../provider/useProfile';
import { Notice } from '../ui/Notice';

/** Says so where the server cannot send e-mail. */
export function MailNotice(): ReactNode {
  const { t } = useMessages();
  return (
    useCapabilities()?.email === false && (
      <Notice tone="medium" icon={MailX}>
        {t('mail.notConfigured')}
      </Notice>
    )
  );
}

/** The same, only for a user whose own alerts go by e-mail. */
export function OwnMailNotice(): ReactNode {
  return useProfile()?.alertDeliveryMethod === 'EMAIL' && <MailNotice />;
}
