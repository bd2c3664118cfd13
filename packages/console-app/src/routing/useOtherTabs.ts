import { useEffect, useState } from 'react';
import { useEnvironment } from '../environment';

/** Follows another tab's login or logout, and gives whether it was a logout there that ended the last session. */
export function useOtherTabs(): boolean {
  const { session } = useEnvironment().client;
  const [endedElsewhere, setEndedElsewhere] = useState(false);

  useEffect(() => {
    function follow() {
      const { user } = session.getSnapshot();
      void session.resume();
      if (user && session.getSnapshot().status === 'signedOut') setEndedElsewhere(true);
    }
    addEventListener('storage', follow);
    const stop = session.subscribe(() => session.getSnapshot().user && setEndedElsewhere(false));
    return () => {
      removeEventListener('storage', follow);
      stop();
    };
  }, [session]);

  return endedElsewhere;
}
