import { markAlerts, type AlertFilter, type Selection } from '@spillwatch/console-core';
import { MailCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { useConsole } from '../provider/ConsoleContext';
import { Menu } from '../ui/floating/Menu';
import type { MenuChoice } from '../ui/floating/menuChoices';
import { useToast } from '../ui/toast/ToastProvider';

interface MarkMenuProps {
  readonly filter: AlertFilter;
  /** Null while nothing is selected. */
  readonly selection: Selection | null;
  readonly onMarked: () => void;
}

export function MarkMenu({ filter, selection, onMarked }: MarkMenuProps): ReactNode {
  const { t, errorText } = useMessages();
  const { client } = useConsole();
  const toast = useToast();
  const label = t('alerts.markAs');

  async function mark(status: string) {
    if (!selection) return;
    await markAlerts(client, filter, selection, status === 'SENT' ? 'SENT' : 'NEW');
    toast('success', t(`alerts.marked.${status}`));
    onMarked();
  }

  const choice: MenuChoice = {
    label,
    options: ['NEW', 'SENT'].map((value) => ({ value, label: t(`deliveryStatuses.${value}`) })),
    onChange: (status) => void mark(status).catch((error: unknown) => toast('error', errorText(error))),
  };
  return (
    <Menu
      dropdown
      label={label}
      icon={MailCheck}
      choices={[choice]}
      disabledReason={selection ? undefined : t('search.selectFirst')}
    />
  );
}
