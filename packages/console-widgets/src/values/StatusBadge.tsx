import type { JobStatus } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { Badge } from '../ui/Badge';

const TONES = { NEW: 'neutral', RUNNING: 'neutral', FINISHED: 'success', ERROR: 'high' } as const;

export function StatusBadge({ status }: { readonly status: JobStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{useMessages().t(`statuses.${status}`)}</Badge>;
}
