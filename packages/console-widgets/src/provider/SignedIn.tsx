import { Fragment, type ReactNode } from 'react';
import { useMessages } from '../i18n/useMessages';
import { Card } from '../ui/Card';
import { Loading } from '../ui/Skeleton';
import { Failure } from '../ui/StateMessage';
import { useConsole } from './ConsoleContext';
import { useSession } from './useSession';

/** Shows its children to a signed-in user. They start afresh for each user, so that nothing of the last one stays on screen. */
export function SignedIn({ children }: { readonly children: ReactNode }): ReactNode {
  const { client } = useConsole();
  const session = useSession();
  const { t, errorText } = useMessages();

  if (session.status === 'signedIn') return <Fragment key={session.user.login}>{children}</Fragment>;
  if (session.status === 'unknown') return <Loading />;
  const title =
    session.status === 'failed'
      ? errorText(session.error)
      : t(session.expired ? 'errors.sessionExpired' : 'common.signedOut');
  return (
    <Card>
      <Failure title={title} onRetry={() => void client.session.resume()} />
    </Card>
  );
}
