import {
  Button,
  Notice,
  RichMessage,
  TextField,
  tokens,
  useCapabilities,
  useMessages,
  useToast,
} from '@spillwatch/console-widgets';
import { Info } from 'lucide-react';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { useEnvironment } from '../environment';
import { Logo } from '../shell/Logo';
import { MaintenanceBanner } from '../shell/MaintenanceBanner';
import { usePageTitle } from '../shell/usePageTitle';
import { CenteredPage } from './CenteredPage';

const Brand = styled.div`
  display: flex;
  justify-content: space-between;

  & > :first-child {
    font-size: 20px;
  }
`;

const Panel = styled.div`
  overflow: clip;
  border: 1px solid ${tokens.line};
  border-radius: ${tokens.cardRadius};
  background: ${tokens.surface};
`;

const Form = styled.form`
  display: grid;
  gap: 16px;
  padding: 24px;

  & > h1 {
    margin: 0;
    font-size: 18px;
    font-weight: 600;
  }
  & > button {
    margin-block-start: 8px;
  }
`;

/** Its children are controls beside the brand. */
export function LoginPage({ children }: { readonly children: ReactNode }): ReactNode {
  const { client } = useEnvironment();
  const { t, errorText } = useMessages();
  const toast = useToast();
  const isDemo = useCapabilities()?.demo;
  const [login, setLogin] = useState('');
  const [password, setPassword] = useState('');
  const [isBusy, setBusy] = useState(false);
  usePageTitle(t('login.title'));

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    client.session.login(login, password).catch((error: unknown) => {
      toast('error', errorText(error));
      setBusy(false);
    });
  }

  return (
    <CenteredPage className="login-page">
      <Brand>
        <Logo />
        {children}
      </Brand>
      <Panel>
        <MaintenanceBanner />
        <Form method="post" onSubmit={submit}>
          <h1>{t('login.title')}</h1>
          <TextField
            label={t('login.login')}
            name="username"
            autoComplete="username"
            autoCapitalize="off"
            spellCheck={false}
            value={login}
            onChange={({ target }) => setLogin(target.value)}
          />
          <TextField
            label={t('login.password')}
            name="password"
            type="password"
            autoComplete="current-password"
            value={password}
            onChange={({ target }) => setPassword(target.value)}
          />
          <Button type="submit" variant="primary" size="large" aria-disabled={isBusy}>
            {t('login.submit')}
          </Button>
        </Form>
        {isDemo && (
          <Notice tone="neutral" icon={Info}>
            <span>
              <RichMessage id="login.demo" tags={{ login: <b dir="ltr" /> }} />
            </span>
          </Notice>
        )}
      </Panel>
    </CenteredPage>
  );
}
