import { sidebarBackground } from '@spillwatch/console-core';
import { Menu, tokens, useMessages } from '@spillwatch/console-widgets';
import { Monitor, Moon, Sun, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Display } from '../preferences/useDisplay';
import type { Preference } from '../preferences/usePreference';

interface AppearanceMenuProps {
  readonly display: Display;
  readonly sidebarColor: Preference<string>;
}

const schemeIcons = {
  system: <Monitor size={16} aria-hidden />,
  light: <Sun size={16} aria-hidden />,
  dark: <Moon size={16} aria-hidden />,
};

const Swatch = styled.span`
  inline-size: 14px;
  block-size: 14px;
  border: 1px solid ${tokens.inputBorder};
  border-radius: 50%;
`;

export function AppearanceMenu({ display, sidebarColor }: AppearanceMenuProps): ReactNode {
  const { colorScheme, dateFormat, timeZone } = display;
  const { t } = useMessages();
  const schemes = {
    label: t('appearance.scheme'),
    value: colorScheme.value,
    onChange: colorScheme.set,
    options: colorScheme.options.map((value) => ({
      value,
      label: t(`appearance.schemes.${value}`),
      icon: schemeIcons[value],
    })),
  };
  const colors = {
    label: t('appearance.sidebar'),
    value: sidebarColor.value,
    onChange: sidebarColor.set,
    options: sidebarColor.options.map((value) => ({
      value,
      label: t(value.startsWith('#') ? 'appearance.colors.brand' : `appearance.colors.${value}`),
      icon: <Swatch style={{ background: sidebarBackground(value) }} />,
    })),
  };
  const worded = (name: string, { value, options, set }: Preference<string>) => ({
    label: t(`appearance.${name}.title`),
    value,
    onChange: set,
    options: options.map((option) => ({
      value: option,
      label: t(`appearance.${name}.${option}`, { defaultValue: option }),
    })),
  });
  return (
    <Menu
      label={t('appearance.title')}
      icon={SunMoon}
      choices={[schemes, worded('dateFormat', dateFormat), worded('timeZone', timeZone), colors]}
    />
  );
}
