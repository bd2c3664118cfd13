import type { ConsoleDestination } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { ExportList } from './ExportList';
import { ReportList } from './ReportList';
import { TemplateList } from './TemplateList';

export default function FileScreens({
  destination: { screen },
}: {
  readonly destination: ConsoleDestination;
}): ReactNode {
  if (screen === 'exports') return <ExportList />;
  return screen === 'reports' ? <ReportList /> : <TemplateList />;
}
