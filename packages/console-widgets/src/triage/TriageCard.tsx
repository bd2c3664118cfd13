import type { Alert } from '@spillwatch/console-core';
import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { justOne } from '../alerts/justOne';
import { useMessages } from '../i18n/useMessages';
import { Card } from '../ui/Card';
import { Cluster, SectionTitle } from '../ui/layout';
import { Notice } from '../ui/Notice';
import { asTitle } from '../values/shownText';
import { Muted } from '../values/valueStyles';
import { AlertNotes } from './AlertNotes';
import { AlertRiskBadge, isRepeat, StateBadge } from './badges';
import { TriageMenus, UndoButton } from './TriageMenus';
import { useTriage, type Triaging } from './useTriage';

const Rows = styled.div`
  display: grid;
  gap: 12px;
  padding: 0 16px 16px;
`;

interface StandingProps {
  readonly alert: Alert;
  readonly triage: Triaging;
  /** More buttons. */
  readonly children?: ReactNode;
}

/** How an alert stands, and the menus that change it. */
export function Standing({ alert, triage, children }: StandingProps): ReactNode {
  const { t } = useMessages();
  const current = alert.triage;
  if (!current) return null;
  return (
    <>
      <Rows data-part="standing">
        <Cluster>
          <StateBadge state={current.state} />
          <AlertRiskBadge risk={current.risk} />
          <Muted>
            {current.assignee === null
              ? t('triage.unassigned')
              : t('triage.assignedTo', { login: asTitle(current.assignee) })}
          </Muted>
        </Cluster>
        <Cluster>
          <TriageMenus selected={justOne(alert)} current={current} triage={triage} />
          {children}
        </Cluster>
      </Rows>
      {isRepeat(current) && (
        <Notice tone="success" icon={History}>
          {t('triage.repeatHint')}
        </Notice>
      )}
    </>
  );
}

/** For an alert's own page. */
export function TriageCard({
  alert,
  onChanged,
}: {
  readonly alert: Alert;
  readonly onChanged: () => void;
}): ReactNode {
  const { t } = useMessages();
  const triage = useTriage(onChanged);
  return (
    <Card data-part="triage">
      <SectionTitle>{t('triage.title')}</SectionTitle>
      <Standing alert={alert} triage={triage}>
        <UndoButton triage={triage} />
      </Standing>
      <AlertNotes key={alert.id} id={alert.id} />
    </Card>
  );
}
