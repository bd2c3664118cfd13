import type { ReactNode } from 'react';
import { AreaFrame } from '../lists/AreaFrame';
import messages from '../locales/en/finding.json';

export function FindingFrame(props: { readonly part: string; readonly children: ReactNode }): ReactNode {
  return <AreaFrame {...props} extension="saved-searches" areas={[messages]} />;
}
