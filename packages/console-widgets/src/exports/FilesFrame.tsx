import type { ReactNode } from 'react';
import { AreaMessages } from '../i18n/AreaMessages';
import type { DateFormat } from '../i18n/createFormat';
import { AreaFrame } from '../lists/AreaFrame';
import messages from '../locales/en/files.json';

/** For exports, reports and their templates. */
export function FilesFrame(props: {
  readonly part: string;
  readonly dateFormat?: DateFormat;
  readonly children: ReactNode;
}): ReactNode {
  return <AreaFrame {...props} areas={[messages]} />;
}

export function FilesMessages({ children }: { readonly children: ReactNode }): ReactNode {
  return <AreaMessages areas={[messages]}>{children}</AreaMessages>;
}
