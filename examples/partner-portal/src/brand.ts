import type { Brand } from '@spillwatch/console-core';

export const brand: Brand = {
  name: 'Larkspur',
  logo: '/logo.svg',
  supportUrl: 'mailto:care@larkspur.example',
  accent: '#5b34c4',
  radius: 12,
  noun: 'breach',
  tokens: {
    canvas: { light: '#faf7f2', dark: '#14101f' },
    surface: { light: '#ffffff', dark: '#1e1830' },
    sunken: { light: '#f5f0e8', dark: '#27203d' },
    line: { light: '#e9e1d5', dark: '#362d52' },
    text: { light: '#231942', dark: '#f0ecf9' },
    muted: { light: '#655c7a', dark: '#aea5c6' },
    accentSoft: { light: '#eee8fc', dark: '#352863' },
    highlight: { light: '#fdeebb', dark: '#3d2f73' },
  },
  messages: { en: { 'search.submit': 'Look up', 'sources.account.name': 'Exposed accounts' } },
};
