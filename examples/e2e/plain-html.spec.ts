import type { Locator } from '@playwright/test';
import { expect, test, withExample } from './harness';

const example = withExample('plain-html');
let site: string;

test.beforeAll(async () => {
  site = await example().serve();
});

const loginsIn = (element: Locator) => element.locator('tbody [data-column="login"]');
const searchButtonIn = (element: Locator) => element.getByRole('button', { name: 'Search', exact: true });

test("the element works on a second origin under a strict CSP, in the partner's registered brand", async ({
  page,
  app,
}) => {
  const { url } = example().demo;
  const answer = await page.goto(site);
  expect(site).not.toBe(url);
  expect(answer!.headers()['content-security-policy']).toBe(
    `default-src 'none'; script-src 'self' ${url}; connect-src 'self' ${url}; style-src 'self'; ` +
      "img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
  );

  const element = page.locator('spillwatch-console');
  await expect(app.rows).toHaveCount(10);
  await expect(searchButtonIn(element)).toHaveCSS('background-color', 'rgb(29, 78, 216)');
  await expect(app.table.getByRole('columnheader', { name: 'Exposure' })).toBeVisible();
  await app.expectAccessible();

  await app.search('m.keller@acme.example');
  await expect(element).toHaveAttribute('path', '/account/search?query=m.keller%40acme.example');
  await app.table.getByRole('link', { name: 'm.keller@acme.example' }).first().click();
  await expect(app.heading('m.keller@acme.example')).toBeVisible();
  await app.button('Back').click();
  await expect(app.query).toHaveValue('m.keller@acme.example');
  await expect(page).toHaveURL(`${site}/`);
});

test('two differently branded consoles, signed in as different users, share a page', async ({ page }) => {
  await page.setViewportSize({ width: 1800, height: 900 });
  await page.goto(`${site}/two-consoles.html`);
  const ada = page.locator('tidewater-console#ada');
  const gus = page.locator('tidewater-console#gus');

  await expect(searchButtonIn(ada)).toHaveCSS('background-color', 'rgb(180, 64, 11)');
  await expect(searchButtonIn(gus)).not.toHaveCSS('background-color', 'rgb(180, 64, 11)');
  await expect(searchButtonIn(ada)).toHaveCSS('border-radius', '12px');
  await expect(searchButtonIn(gus)).toHaveCSS('border-radius', '0px');
  await expect(ada.getByRole('columnheader', { name: 'Breach' })).toBeVisible();
  await expect(gus.getByRole('columnheader', { name: 'Leak' })).toBeVisible();

  // Globex has no LEAK feature, so its leaks are not links.
  await expect(ada.locator('tbody [data-column="leakName"] a')).toHaveCount(10);
  await expect(loginsIn(gus)).toHaveCount(10);
  await expect(gus.locator('tbody [data-column="leakName"] a')).toHaveCount(0);

  async function search(element: Locator, query: string) {
    await element.getByRole('combobox', { name: 'Search query' }).fill(query);
    await searchButtonIn(element).click();
  }
  const shownToGus = await loginsIn(gus).allTextContents();
  await search(ada, 'm.keller@acme.example');
  await expect(loginsIn(ada).last()).toHaveText('m.keller@acme.example');
  await expect(loginsIn(gus)).toHaveText(shownToGus);

  await search(gus, 'm.keller@acme.example');
  await expect(gus.getByText('No results found.')).toBeVisible();
  await expect(loginsIn(ada).first()).toHaveText('m.keller@acme.example');
});

test("the browser enforces the page's policy, and these tests notice a violation", async ({
  page,
  pageErrors,
}) => {
  await page.goto(site);
  await page.evaluate(() => document.body.setAttribute('style', 'color: red'));
  await expect.poll(() => pageErrors).toContain('CSP: style-src-attr inline');
  await page.close();
  pageErrors.length = 0;
});
