import type { ReactNode } from 'react';
import { AreaFrame } from '../lists/AreaFrame';
import messages from '../locales/en/alerts.json';

export function AlertsFrame(props: { readonly part: string; readonly children: ReactNode }): ReactNode {
  return <AreaFrame {...props} areas={[messages]} />;
}
