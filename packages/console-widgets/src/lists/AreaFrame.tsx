import type { Messages } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { AreaMessages } from '../i18n/AreaMessages';
import type { DateFormat } from '../i18n/createFormat';
import { ViewFrame } from '../search/ViewFrame';

interface AreaFrameProps {
  readonly part: string;
  readonly areas: readonly Messages[];
  readonly dateFormat?: DateFormat;
  readonly children: ReactNode;
}

/** What every widget that belongs to no source stands in. */
export function AreaFrame({ areas, ...frame }: AreaFrameProps): ReactNode {
  return (
    <AreaMessages areas={areas}>
      <ViewFrame {...frame} />
    </AreaMessages>
  );
}
