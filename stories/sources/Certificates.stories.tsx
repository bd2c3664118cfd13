import type { Meta } from '@storybook/react-vite';
import { expect } from 'storybook/test';
import { at, detail, hostile, table } from '../support/screenStories';

export default { title: 'Sources/Certificates', tags: ['!autodocs'] } satisfies Meta;

const domain = ['vpn.acme.example', '*.acme.example'];

export const Results = table('/certificate/search?query=acme.example', {
  domain,
  notAfter: ['2026-05-26 – 2026-08-24', '2025-01-31 – 2026-01-31'],
});

export const Detail = detail('/certificate/certificate-1', 'vpn.acme.example', {
  serialNumber: '04a1f3c2d95e7b60',
  names: 'vpn-us.acme.example',
});

export const Favorites = table('/certificate/favorite', { domain });

export const HostileText = hostile('/certificate/search', { opens: true });

/** Certificates have no score, so their help has no risk levels. */
export const Help = at('/certificate/search', async (page) => {
  await page.expectText(page.t('help.syntax'));
  await expect(page.root.textContent).not.toContain(page.t('risk.none'));
});
