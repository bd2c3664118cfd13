import { poll } from '@spillwatch/console-core';
import { Notice, useMessages } from '@spillwatch/console-widgets';
import { Wrench } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useEnvironment } from '../environment';

const CHECK_INTERVAL = 60_000;

export function MaintenanceBanner(): ReactNode {
  const { client } = useEnvironment();
  const { t } = useMessages();
  const [isOn, setOn] = useState(false);

  useEffect(() => {
    const controller = new AbortController();
    const options = { interval: CHECK_INTERVAL, onValue: setOn, signal: controller.signal };
    // A check never fails, so only the abort ends this.
    poll((signal) => client.isUnderMaintenance({ signal }), options).catch(() => {});
    return () => controller.abort();
  }, [client]);

  return (
    isOn && (
      <Notice tone="medium" icon={Wrench}>
        {t('shell.maintenance')}
      </Notice>
    )
  );
}
