import { toggleRow, type Alert, type SelectedAlerts, type TriageChange } from '@spillwatch/console-core';
import type { KeyboardEvent, ReactNode } from 'react';
import { styled } from 'styled-components';
import { justOne } from '../alerts/justOne';
import { useMessages } from '../i18n/useMessages';
import { useSession } from '../provider/useSession';
import type { Selecting } from '../search/useCheckboxes';
import { tokens } from '../theme/tokens';
import { Key } from '../ui/Key';
import { letterOf } from '../ui/letterOf';
import { AlertPreview } from './AlertPreview';
import type { ActiveRow } from './useActiveRow';
import type { Triaging } from './useTriage';

interface TriageDeskProps {
  readonly active: ActiveRow;
  readonly triage: Triaging;
  readonly selecting: Selecting;
  readonly selected: SelectedAlerts | null;
  /** The list. */
  readonly children: ReactNode;
}

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };
const STATES: Partial<Record<string, TriageChange['state']>> = {
  o: 'OPEN',
  p: 'IN_PROGRESS',
  r: 'RESOLVED',
  f: 'FALSE_POSITIVE',
};
const HINTS = {
  'J K': 'triage.keys.move',
  X: 'triage.keys.select',
  R: 'triage.states.RESOLVED',
  P: 'triage.states.IN_PROGRESS',
  F: 'triage.states.FALSE_POSITIVE',
  O: 'triage.states.OPEN',
  M: 'triage.keys.mine',
  Z: 'triage.undo',
};

const Desk = styled.div`
  display: flex;
  flex-direction: column;
  gap: 16px;
  outline: none;

  & tbody tr {
    cursor: pointer;
    /* Clear of the preview, where that lies over the bottom of the list. */
    scroll-margin-block-end: 56vh;
  }

  & tbody tr[aria-current] {
    background: ${tokens.accentSoft};
    outline: 1px solid ${tokens.accent};
    outline-offset: -1px;
  }

  & tbody tr:focus-visible {
    outline: 2px solid ${tokens.accent};
    outline-offset: -2px;
  }

  & td[data-column='state'] {
    padding-block: 4px;
  }

  @container (min-width: 900px) {
    flex-direction: row;
    align-items: start;

    & tbody tr {
      scroll-margin-block-end: 0;
    }
  }
`;

/** A container of its own, so that columns drop out when the preview takes their room. */
const ListSide = styled.div`
  container-type: inline-size;
  flex: 1;
  min-inline-size: 0;
`;

const Hints = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: 4px 16px;
  margin: 8px 0 0;
  padding: 0;
  color: ${tokens.muted};
  font-size: 12px;
  list-style: none;

  @container (max-width: 559px) {
    display: none;
  }
`;

/** The list of alerts beside its preview, with the keys that work on both. They act only while the focus is in here. */
export function TriageDesk({ active, triage, selecting, selected, children }: TriageDeskProps): ReactNode {
  const { t } = useMessages();
  const login = useSession().user?.login;

  function commandFor(key: string, alert: Alert, isOnRow: boolean): (() => void) | undefined {
    const [step, state] = [STEPS[key], STATES[key]];
    const change = state ? { state } : key === 'm' && { assignee: login };
    // In the preview, the arrows scroll.
    if (step && (isOnRow || key.length === 1)) return () => active.go(alert, active.alert ? step : 0);
    if (key === 'x') return () => selecting.onChange(toggleRow(selecting.selection, alert.id));
    if (!change) return undefined;
    return () => {
      triage.apply(selected ?? justOne(alert), change);
      if (!selected && (state === 'RESOLVED' || state === 'FALSE_POSITIVE')) active.go(alert, 1, true);
    };
  }

  function onKeyDown(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (target.closest('textarea, select, input:not([type="checkbox"]), [role="menu"], dialog')) return;
    const key = letterOf(event);
    const ofRow = active.alertAt(target);
    const alert = ofRow ?? active.alert;
    const general: Partial<Record<string, (() => void) | false>> = {
      z: triage.undo,
      Escape: active.alert !== null && active.close,
      Enter: target.matches('tr') && (() => target.querySelector('a')?.click()),
    };
    const command = general[key] || (alert && commandFor(key, alert, ofRow !== undefined));
    // A key that is held must not resolve the whole list.
    if (!command || (event.repeat && !STEPS[key])) return;
    event.preventDefault();
    command();
  }

  return (
    <Desk ref={active.frame} data-part="triage" tabIndex={-1} onKeyDown={onKeyDown}>
      <ListSide>
        {children}
        <Hints aria-label={t('triage.keys.title')}>
          {Object.entries(HINTS).map(([keys, name]) => (
            <li key={keys}>
              {keys.split(' ').map((key) => (
                <Key key={key}>{key}</Key>
              ))}{' '}
              {t(name)}
            </li>
          ))}
        </Hints>
      </ListSide>
      {active.alert && <AlertPreview alert={active.alert} triage={triage} onClose={active.close} />}
    </Desk>
  );
}
