import { tokens, useLink, useMessages, useSession } from '@spillwatch/console-widgets';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useEnvironment } from '../environment';
import { homeOf } from '../routing/menu';

export const TextLink = styled.a`
  color: ${tokens.accent};
  font-weight: 500;
  text-underline-offset: 2px;
`;

export function HomeLink(): ReactNode {
  const { t } = useMessages();
  const link = useLink(homeOf(useSession().user, useEnvironment().storage));
  return link && <TextLink {...link}>{t('shell.home')}</TextLink>;
}
