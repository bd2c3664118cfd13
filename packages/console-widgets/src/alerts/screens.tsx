import type { ConsoleDestination } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { useConsole } from '../provider/ConsoleContext';
import { AlertDetail } from './AlertDetail';
import { AlertJobForm } from './AlertJobForm';
import { AlertJobList } from './AlertJobList';
import { AlertList } from './AlertList';

export default function AlertScreens({
  destination,
}: {
  readonly destination: ConsoleDestination;
}): ReactNode {
  const { screen, id, params = {} } = destination;
  const navigate = useConsole().navigation?.navigate;
  if (screen === 'alert') return <AlertDetail id={id ?? 'new'} />;
  if (screen === 'alertJob') return <AlertJobForm id={id} />;
  if (screen === 'alertJobs') return <AlertJobList assetId={params.assetId} />;
  return navigate ? (
    <AlertList
      filter={params}
      onFilterChange={(filter) => navigate({ screen, params: { ...filter } }, { replace: true })}
    />
  ) : (
    <AlertList key={JSON.stringify(params)} defaultFilter={params} />
  );
}
