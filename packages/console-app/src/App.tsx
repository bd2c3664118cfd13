import { ConsoleProvider } from '@spillwatch/console-widgets';
import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { useEnvironment } from './environment';
import { catalogues } from './locales/catalogues';
import { LoginPage } from './pages/LoginPage';
import { useDisplay } from './preferences/useDisplay';
import { useLanguage } from './preferences/useLanguage';
import { Guard } from './routing/Guard';
import { useRouting } from './routing/useRouting';
import { DocumentHead } from './shell/DocumentHead';
import { LanguageMenu } from './shell/LanguageMenu';
import { Shell } from './shell/Shell';

export function App(): ReactNode {
  const { brand, client, storage, profileImages } = useEnvironment();
  const { navigation, destination } = useRouting();
  const language = useLanguage();
  const display = useDisplay();
  const { colorScheme, dateFormat, timeZone } = display;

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
      brand={brand}
      locale={language.value}
      navigation={navigation}
      colorScheme={colorScheme.value}
      dateFormat={dateFormat.value === 'screen' ? undefined : dateFormat.value}
      timeZone={timeZone.value === 'local' ? undefined : timeZone.value}
      profileImages={profileImages}
      messages={catalogues}
      storage={storage}
      styleRoot={document}
    >
      <DocumentHead />
      <Guard
        destination={destination}
        login={
          <LoginPage>
            <LanguageMenu language={language} />
          </LoginPage>
        }
      >
        <Shell destination={destination} display={display} language={language} />
      </Guard>
    </ConsoleProvider>
  );
}
