import {
  isOffered,
  type ConsoleDestination,
  type ConsoleScreen,
  type Destination,
} from '@spillwatch/console-core';
import { MapPinOff } from 'lucide-react';
import { lazy, Suspense, type ComponentType, type ReactNode } from 'react';
import { useMessages } from './i18n/useMessages';
import { useCapabilities } from './provider/useCapabilities';
import type { SourceScreen } from './search/screenOf';
import { Loading } from './ui/Skeleton';
import { StateMessage } from './ui/StateMessage';

/** The props of `Screen`. */
export interface ScreenProps {
  /** What to show, such as the result of the core's `fromPath`. */
  readonly destination: Destination;
  /** Screens for sources of your own, or in place of ours, by the source's name. `screenOf` makes one. */
  readonly screens?: Readonly<Record<string, SourceScreen>>;
}

const builtIn: Readonly<Record<string, SourceScreen>> = {
  account: lazy(() => import('./sources/account/screen')),
  actor: lazy(() => import('./sources/actor/screen')),
  bot: lazy(() => import('./sources/bot/screen')),
  'bot-record': lazy(() => import('./sources/botRecord/screen')),
  card: lazy(() => import('./sources/card/screen')),
  certificate: lazy(() => import('./sources/certificate/screen')),
  domain: lazy(() => import('./sources/domain/screen')),
  external: lazy(() => import('./sources/external/screen')),
  leak: lazy(() => import('./sources/leak/screen')),
  'leak-distinct': lazy(() => import('./sources/leakDistinct/screen')),
  'leak-document': lazy(() => import('./sources/leakDocument/screen')),
  mail: lazy(() => import('./sources/mail/screen')),
  'mail-external': lazy(() => import('./sources/mailExternal/screen')),
  paste: lazy(() => import('./sources/paste/screen')),
  post: lazy(() => import('./sources/post/screen')),
  ransomware: lazy(() => import('./sources/ransomware/screen')),
  social: lazy(() => import('./sources/social/screen')),
};

const dashboard = lazy(() => import('./dashboard/screen'));
const results = lazy(() => import('./results/screens'));
const alerts = lazy(() => import('./alerts/screens'));
const files = lazy(() => import('./exports/screens'));
const assets = lazy(() => import('./assets/screens'));
const accounts = lazy(() => import('./accounts/screens'));

const finding = lazy(() => import('./finding/screens'));

const areas: Readonly<Record<ConsoleScreen, ComponentType<{ readonly destination: ConsoleDestination }>>> = {
  dashboard,
  results,
  allSources: results,
  alerts,
  alert: alerts,
  alertJobs: alerts,
  alertJob: alerts,
  exports: files,
  reports: files,
  templates: files,
  assets,
  asset: assets,
  assetGroups: assets,
  assetGroup: assets,
  accounts,
  account: accounts,
  company: accounts,
  profile: accounts,
  exposure: lazy(() => import('./exposure/screen')),
  savedSearches: finding,
  savedSearch: finding,
  audit: lazy(() => import('./audit/screen')),
};

/** For the screens that a server can lack. */
function IfOffered({
  destination,
  children,
}: {
  readonly destination: Destination;
  readonly children: ReactNode;
}) {
  const { t } = useMessages();
  const extensions = useCapabilities()?.extensions;
  if (!extensions) return <Loading />;
  return isOffered(extensions, destination) ? (
    children
  ) : (
    <StateMessage icon={MapPinOff} title={t('common.notFound')} />
  );
}

function Chosen({ destination, screens }: ScreenProps) {
  if (!destination.source) {
    const Area = areas[destination.screen];
    const area = <Area destination={destination} />;
    return isOffered([], destination) ? area : <IfOffered destination={destination}>{area}</IfOffered>;
  }
  const { name } = destination.source;
  const Shown = screens?.[name] ?? builtIn[name];
  if (!Shown) throw new TypeError(`There is no screen for the source "${name}". Pass one in "screens".`);
  return <Shown destination={destination} />;
}

/** Shows any destination, and loads its code only then. */
export function Screen(props: ScreenProps): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <Chosen {...props} />
    </Suspense>
  );
}
