import { countSelected, emptySelection, listAlerts } from '@spillwatch/console-core';
import type { Alert, AlertFilter } from '@spillwatch/console-core';
import { Bell, BellPlus, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { SecondLine } from '../lists/cells';
import { CellWithStandIns } from '../lists/CellWithStandIns';
import { useNoMatch } from '../lists/filters';
import { ListCard, ListTable, shownTotal } from '../lists/ListCard';
import { useCommonColumns } from '../lists/listColumns';
import { usePagedList } from '../lists/usePagedList';
import { useConsole } from '../provider/ConsoleContext';
import { useIsAdmin } from '../provider/useSession';
import { ResultsToolbar } from '../search/ResultsToolbar';
import { useCheckboxes } from '../search/useCheckboxes';
import { Button } from '../ui/Button';
import type { TableColumn } from '../ui/table/tableColumn';
import { useControlled } from '../ui/useControlled';
import { useResettingState } from '../ui/useResettingState';
import { DestinationButton, DestinationLink } from '../values/DestinationLink';
import { TextValue } from '../values/TextValue';
import { AlertFilters } from './AlertFilters';
import { AssetHeader, DeliveryBadge, Keyword, useAlertColumns } from './alertParts';
import { AlertsFrame } from './AlertsFrame';
import { findingsOf, summedUp, useAlertTitle } from './findings';
import { OwnMailNotice } from './MailNotice';
import { MarkMenu } from './MarkMenu';

/** The props of `AlertList`. */
export interface AlertListProps {
  /** Makes the host the owner of the filters, to keep them in its URL for example. */
  readonly filter?: AlertFilter;
  /** The filters to start with when the widget owns them itself. */
  readonly defaultFilter?: AlertFilter;
  /** The user has changed a filter. */
  readonly onFilterChange?: (filter: AlertFilter) => void;
}

const POLL_INTERVAL = 15_000;

function Found({ alert }: { readonly alert: Alert }) {
  const titleOf = useAlertTitle();
  const more = findingsOf(alert)
    .slice(1)
    .map(({ value }) => value)
    .join(' · ');
  return (
    <>
      <DestinationLink to={{ screen: 'alert', id: alert.id }}>
        {summedUp(alert) === null ? <TextValue value={titleOf(alert)} /> : titleOf(alert)}
      </DestinationLink>
      {more && (
        <SecondLine>
          <TextValue value={more} />
        </SecondLine>
      )}
    </>
  );
}

function useListColumns(): TableColumn<Alert>[] {
  const { t } = useMessages();
  const { createdAt, status } = useCommonColumns();
  const { type, account } = useAlertColumns();
  const created = { ...createdAt, from: 'wider' } as const;
  return [
    {
      id: 'body',
      header: t('alerts.found'),
      cell: (alert) => (
        <CellWithStandIns<Alert> row={alert} columns={[created, ...account]}>
          <Found alert={alert} />
        </CellWithStandIns>
      ),
    },
    {
      id: 'keyword',
      header: t('alerts.keyword'),
      from: 'wide',
      width: '17%',
      firstSort: 'asc',
      cell: (alert) => <Keyword of={alert} />,
    },
    type,
    ...account,
    created,
    { ...status, width: '116px', cell: (alert) => <DeliveryBadge {...alert} /> },
  ];
}

function Alerts(props: AlertListProps) {
  const { t } = useMessages();
  const { client } = useConsole();
  const [filter, setFilter] = useControlled(props.filter, props.defaultFilter ?? {}, props.onFilterChange);
  const { assetId, jobId, type, status } = filter;
  const key = ['alerts', assetId, jobId, type, status];
  const [selection, setSelection] = useResettingState(JSON.stringify(key), () => emptySelection);

  // While rows are being selected, nothing may slip in among them.
  const list = usePagedList(
    key,
    (input, options) => client.call(listAlerts, { ...input, ...filter }, options),
    {
      pollAfter: () => selection.strategy === 'INCLUDE' && selection.ids.length === 0 && POLL_INTERVAL,
    },
  );
  const total = list.page && shownTotal(list.page);
  const checkboxes = useCheckboxes({ selection, onChange: setSelection }, total, useAlertTitle());
  const columns = useListColumns();
  const noMatch = useNoMatch();
  const isAdmin = useIsAdmin();

  function afterMarking() {
    setSelection(emptySelection);
    list.refresh();
  }

  const toolbar = !list.error && (
    <ResultsToolbar
      page={total === null ? null : { totalElements: total, truncated: false }}
      loading={list.loading}
      selection={selection}
    >
      <Button variant="quiet" icon={RotateCw} aria-label={t('search.refresh')} onClick={list.refresh} />
      <MarkMenu
        selected={
          list.page && countSelected(selection, total ?? 0) > 0
            ? { filter, selection, total: list.page.totalElements }
            : null
        }
        onMarked={afterMarking}
        onFailed={list.refresh}
      />
    </ResultsToolbar>
  );

  const none = {
    icon: Bell,
    title: t('alerts.none'),
    description: t(assetId && !isAdmin ? 'lists.ownOnly' : 'alerts.noneHint'),
    children: (
      <DestinationButton icon={BellPlus} to={{ screen: 'alertJobs', params: { assetId } }}>
        {t('alertJobs.title')}
      </DestinationButton>
    ),
  };

  return (
    <>
      {assetId && <AssetHeader id={assetId} title={(name) => t('alerts.ofAsset', { name })} />}
      <AlertFilters filter={filter} onChange={setFilter} />
      <ListCard
        list={list}
        header={
          <>
            <OwnMailNotice />
            {toolbar}
          </>
        }
        empty={jobId || type || status ? noMatch : none}
      >
        <ListTable list={list} label={t('alerts.title')} columns={columns} selection={checkboxes} />
      </ListCard>
    </>
  );
}

/** The user's alerts, or for an admin the company's, with filters and marking. It looks for new ones every 15 seconds. */
export function AlertList(props: AlertListProps): ReactNode {
  return (
    <AlertsFrame part="alert-list">
      <Alerts {...props} />
    </AlertsFrame>
  );
}
