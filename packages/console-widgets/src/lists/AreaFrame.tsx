import type { Messages } from '@spillwatch/console-core';
import type { ReactNode } from 'react';
import { AreaMessages } from '../i18n/AreaMessages';
import type { DateFormat } from '../i18n/createFormat';
import { WithExtension } from '../provider/WithExtension';
import { ViewFrame } from '../search/ViewFrame';

interface AreaFrameProps {
  readonly part: string;
  readonly areas: readonly Messages[];
  readonly dateFormat?: DateFormat;
  /** Against a server without this extension, nothing is shown. */
  readonly extension?: string;
  readonly children: ReactNode;
}

/** What every widget that belongs to no source stands in. */
export function AreaFrame({ areas, extension, ...frame }: AreaFrameProps): ReactNode {
  const area = (
    <AreaMessages areas={areas}>
      <ViewFrame {...frame} />
    </AreaMessages>
  );
  return extension ? <WithExtension name={extension}>{area}</WithExtension> : area;
}
