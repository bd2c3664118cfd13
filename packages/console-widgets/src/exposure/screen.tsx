import type { ConsoleDestination } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { ExposureView } from './ExposureView';

export default function ExposureScreen({
  destination,
}: {
  readonly destination: ConsoleDestination;
}): ReactNode {
  return <ExposureView address={destination.id ?? ''} />;
}
