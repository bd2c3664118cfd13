import { sidebarColorNames, type Destination } from '@spillwatch/console-core';
import { StateMessage, useBrand, useMessages, type ColorScheme } from '@spillwatch/console-widgets';
import { MapPinOff, PanelLeftClose, PanelLeftOpen, X } from 'lucide-react';
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { usePreference, type Preference } from '../preferences/usePreference';
import { CachedPages } from '../routing/CachedPages';
import { usePageCache } from '../routing/usePageCache';
import { AppearanceMenu } from './AppearanceMenu';
import { Drawer } from './Drawer';
import { Footer } from './Footer';
import { HomeLink } from './HomeLink';
import { LanguageMenu } from './LanguageMenu';
import { Column, Dock, Main, Page, SkipLink } from './layout';
import { MaintenanceBanner } from './MaintenanceBanner';
import { Sidebar } from './Sidebar';
import { TopBar } from './TopBar';
import { usePageTitle } from './usePageTitle';

interface ShellProps {
  readonly destination: Destination | null;
  readonly colorScheme: Preference<ColorScheme>;
  readonly language: Preference<string>;
}

export function Shell({ destination, colorScheme, language }: ShellProps): ReactNode {
  const { t } = useMessages();
  const { pathname } = useLocation();
  const pages = usePageCache(destination);
  const sidebarColor = usePreference('sidebar-color', [
    useBrand().sidebarColor ?? 'black',
    ...sidebarColorNames,
  ]);
  const sidebarSize = usePreference('sidebar', ['expanded', 'minimized']);
  const [isDrawerOpen, setDrawerOpen] = useState(false);

  // The link that was followed is hidden with its page, so the keyboard starts at the new page.
  const main = useRef<HTMLElement>(null);
  const focusedPath = useRef(pathname);
  useEffect(() => {
    if (focusedPath.current !== pathname) main.current?.focus({ preventScroll: true });
    focusedPath.current = pathname;
  }, [pathname]);

  function skipToContent(event: MouseEvent) {
    event.preventDefault();
    main.current?.focus();
  }

  // The guard leaves a user at "/" only when there is no screen to send them to.
  const screen = destination?.screen ?? (pathname === '/' ? 'noScreens' : 'notFound');
  const section = destination ? t(`sources.${destination.source.name}.name`) : undefined;
  const title = t(`screens.${screen}`);
  usePageTitle(section ? t('screens.title', { source: section, screen: title }) : title);

  const minimized = sidebarSize.value === 'minimized';
  const sidebar = { current: destination, pages, color: sidebarColor.value };
  const resize = minimized
    ? { label: t('shell.expand'), icon: PanelLeftOpen, onClick: () => sidebarSize.set('expanded') }
    : { label: t('shell.minimize'), icon: PanelLeftClose, onClick: () => sidebarSize.set('minimized') };
  const close = { label: t('shell.closeMenu'), icon: X, onClick: () => setDrawerOpen(false) };

  return (
    <Page>
      <SkipLink href="#content" onClick={skipToContent}>
        {t('shell.skip')}
      </SkipLink>
      <Dock>
        <Sidebar {...sidebar} minimized={minimized} toggle={resize} />
      </Dock>
      {isDrawerOpen && (
        <Drawer label={t('shell.menu')} onClose={close.onClick}>
          <Sidebar {...sidebar} minimized={false} toggle={close} />
        </Drawer>
      )}
      <Column>
        <TopBar section={section} title={title} onOpenMenu={() => setDrawerOpen(true)}>
          <AppearanceMenu colorScheme={colorScheme} sidebarColor={sidebarColor} />
          <LanguageMenu language={language} />
        </TopBar>
        <MaintenanceBanner />
        <Main ref={main} id="content" tabIndex={-1}>
          <CachedPages pages={pages} current={destination} />
          {!destination && (
            <StateMessage
              icon={MapPinOff}
              title={t(screen === 'notFound' ? 'common.notFound' : 'screens.noScreensText')}
            >
              <HomeLink />
            </StateMessage>
          )}
        </Main>
        <Footer />
      </Column>
    </Page>
  );
}
