import { createStorage, type Client, type KeyValueStorage } from '@spillwatch/console-core';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { createFormat } from '../i18n/createFormat';
import { createI18n, type Messages } from '../i18n/createI18n';
import { tokens } from '../theme/tokens';
import { ToastProvider } from '../ui/toast/ToastProvider';
import { ConsoleContext, type Navigation } from './ConsoleContext';
import { StyleScope } from './StyleScope';

/** `system` follows the viewer's device. */
export type ColorScheme = 'light' | 'dark' | 'system';

/** The props of `ConsoleProvider`. */
export interface ConsoleProviderProps {
  readonly client: Client;
  /** Without it, links are plain text. */
  readonly navigation?: Navigation;
  /** Defaults to `system`. */
  readonly colorScheme?: ColorScheme;
  /** Adds messages, or replaces ours. Keep the object's identity between renders. */
  readonly messages?: Messages;
  /** Keeps preferences, such as whether the help is open. Defaults to memory. */
  readonly storage?: KeyValueStorage;
  /** An IANA zone for timestamps. Defaults to the viewer's. */
  readonly timeZone?: string;
  /** Set it to false to show secrets without a click. */
  readonly maskSecrets?: boolean;
  /** The page's CSP nonce for styles. */
  readonly nonce?: string;
  /** The document or shadow root to adopt the styles, in place of a `<style>` element. That needs no nonce. */
  readonly styleRoot?: DocumentOrShadowRoot;
  readonly children?: ReactNode;
}

const Root = styled.div`
  color-scheme: light dark;
  color: ${tokens.text};
  font-size: 14px;
  line-height: 20px;

  &[data-color-scheme='light'] {
    color-scheme: light;
  }
  &[data-color-scheme='dark'] {
    color-scheme: dark;
  }
`;

/** Gives the widgets inside it a client, a theme and a language. Two on one page share nothing. */
export function ConsoleProvider(props: ConsoleProviderProps): ReactNode {
  const { client, navigation, colorScheme = 'system', messages, timeZone, maskSecrets = true } = props;
  const [memory] = useState(() => createStorage('preferences'));
  const storage = props.storage ?? memory;
  const i18n = useMemo(() => createI18n(messages), [messages]);
  const format = useMemo(() => createFormat(i18n.language, timeZone), [i18n, timeZone]);
  const value = useMemo(
    () => ({ client, i18n, format, storage, navigation, maskSecrets }),
    [client, i18n, format, storage, navigation, maskSecrets],
  );

  useEffect(() => void client.session.resume(), [client]);

  return (
    <ConsoleContext.Provider value={value}>
      <StyleScope nonce={props.nonce} styleRoot={props.styleRoot}>
        <Root data-part="root" data-color-scheme={colorScheme} lang={i18n.language} dir={i18n.dir()}>
          <ToastProvider>{props.children}</ToastProvider>
        </Root>
      </StyleScope>
    </ConsoleContext.Provider>
  );
}
