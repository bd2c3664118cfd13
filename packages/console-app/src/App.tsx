import { ConsoleProvider } from '@spillwatch/console-widgets';
import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { useEnvironment } from './environment';
import messages from './locales/en.json';
import { usePreference } from './preferences/usePreference';
import { Guard } from './routing/Guard';
import { useRouting } from './routing/useRouting';
import { Shell } from './shell/Shell';

export function App(): ReactNode {
  const { client, storage } = useEnvironment();
  const { navigation, destination } = useRouting();
  const colorScheme = usePreference('color-scheme', ['system', 'light', 'dark']);

  // The page's own scrollbars and background are outside the provider.
  useLayoutEffect(() => {
    document.documentElement.style.colorScheme = colorScheme.value === 'system' ? '' : colorScheme.value;
  }, [colorScheme.value]);

  // Another tab may have logged in or out.
  useEffect(() => {
    const follow = () => void client.session.resume();
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [client]);

  return (
    <ConsoleProvider
      client={client}
      navigation={navigation}
      colorScheme={colorScheme.value}
      messages={messages}
      storage={storage}
      styleRoot={document}
    >
      <Guard destination={destination}>
        <Shell destination={destination} colorScheme={colorScheme} />
      </Guard>
    </ConsoleProvider>
  );
}
