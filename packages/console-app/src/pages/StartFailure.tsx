import { Failure, useMessages, type FailureProps } from '@spillwatch/console-widgets';
import type { ReactNode } from 'react';
import { CenteredPage } from './CenteredPage';

export function StartFailure({
  titleKey,
  ...rest
}: Omit<FailureProps, 'title'> & { readonly titleKey: string }): ReactNode {
  return (
    <CenteredPage>
      <Failure title={useMessages().t(titleKey)} {...rest} />
    </CenteredPage>
  );
}
