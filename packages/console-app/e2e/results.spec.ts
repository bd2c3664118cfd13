import { expect, test } from './harness';

const SEARCH_CALL = '**/svc-saas/account/search?*';

test('a password is not in the page until it is revealed', async ({ page, app, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open('/account/search?query=m.keller@acme.example');
  await expect(app.rows).toHaveCount(5);
  expect(await page.content()).not.toContain('Lighthouse');

  const secret = app.rows.first().locator('[data-column="password"]');
  await secret.getByRole('button', { name: 'Show' }).click();
  await expect(page.getByText('Lighthouse!42')).toHaveCount(1);
  await secret.getByRole('button', { name: 'Copy' }).click();
  await expect(page.getByText('Copied to the clipboard.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('Lighthouse!42');

  await app.button('Show passwords').click();
  await expect(page.getByText('Lighthouse!42')).toHaveCount(5);
  await app.button('Hide passwords').click();
  expect(await page.content()).not.toContain('Lighthouse');
});

test('a revealed password and a star stay with their record when the page turns', async ({
  page,
  app,
  installation,
}) => {
  installation.addUser('turner');
  await app.open('/account/search?query=acme.example', 'turner');
  const secret = app.cells('password').first();
  const star = app.rows.first().locator('[data-part="star"]');
  await secret.getByRole('button', { name: 'Show' }).click();
  await expect(secret.locator('bdi')).toBeVisible();
  await star.click();
  await expect(star).toHaveAttribute('aria-pressed', 'true');

  for (const [name, isStarred] of [
    ['Page 2', 'false'],
    ['Page 1', 'true'],
  ] as const) {
    await app.asks('/account/search', () => app.button(name).click());
    await app.settled();
    await expect(star).toHaveAttribute('aria-pressed', isStarred);
    await expect(secret.getByRole('button', { name: 'Show' })).toBeVisible();
    await expect(page.locator('[data-column="password"] bdi')).toHaveCount(0);
  }
});

test('a company with hidden secrets is told so', async ({ page, app, installation }) => {
  installation.addUser('careful', '--secrets', 'hidden');
  await app.open('/account/search?query=m.keller@acme.example', 'careful');
  await expect(app.rows.first().locator('[data-column="password"]')).toHaveText('Hidden');
  await expect(app.button('Show passwords')).toBeHidden();
  await app.search('password:guess');
  await expect(page.getByRole('alert')).toContainText('Secrets are hidden from your company');
});

test('a selection spans pages, turns into exclusions, and ends with its query', async ({ page, app }) => {
  await app.open('/account/search?query=leakName:magpie');
  const all = page.getByRole('checkbox', { name: 'Select all results' });
  await app.rows.first().getByRole('checkbox').check();
  await app.button('Page 2').click();
  await expect(app.rows.first().getByRole('checkbox')).not.toBeChecked();
  await app.rows.first().getByRole('checkbox').check();
  await expect(app.counter).toHaveText(/results 2 selected/);
  await expect(all).toBeChecked({ indeterminate: true });

  await all.click();
  await app.rows.last().getByRole('checkbox').uncheck();
  const [total, selected] = (await app.counter.innerText()).match(/\d+/g)!.map(Number);
  expect(selected).toBe(total! - 1);

  await app.search('m.keller@acme.example');
  await expect(app.counter).toHaveText('5 results');
});

test('the pager shows five pages and clamps a jump', async ({ page, app }) => {
  await app.open('/account/search?query=*.example&page=7');
  await expect(app.counter).toHaveText('>10000 results');
  await expect(
    page.getByText("Your search returned more than 10'000 entries. We show only the first 10'000 entries."),
  ).toBeVisible();
  await expect(app.pager.getByRole('button', { name: /^Page \d/ })).toHaveText(['5', '6', '7', '8', '9']);

  const jump = app.pager.getByRole('combobox', { name: 'Page', exact: true });
  await jump.click();
  await page.getByRole('option', { name: '700', exact: true }).click();
  await expect(app.pager).toContainText('6,991–7,000 of 10,000');
  await jump.fill('99999');
  await jump.press('Enter');
  await expect(jump).toHaveValue('1000');
  await expect(app.pager.getByRole('button', { name: 'Next page' })).toBeDisabled();

  await page.goto('/account/search?query=m.keller@acme.example&page=9');
  await app.button('Go to the last page').click();
  await expect(app.rows).toHaveCount(5);
});

test('a thousand rows scroll with only a few in the page', async ({ page, app }) => {
  await app.open('/account/search?query=*.example');
  await app.pager.getByLabel('Rows per page').selectOption('1000');
  await expect(app.table).toHaveAttribute('aria-rowcount', '1001');
  await app.rows.first().hover();
  const lastRow = app.table.locator('[aria-rowindex="1001"]');
  await expect(async () => {
    await page.mouse.wheel(0, 50_000);
    await expect(lastRow).toBeInViewport({ timeout: 500 });
  }).toPass();
  expect(await app.rows.count()).toBeLessThan(50);
  await app.expectAccessible();

  await lastRow.getByRole('link').first().click();
  await expect(app.field('id')).toContainText(/\w{32}/);
  await page.goBack();
  await expect(lastRow).toBeInViewport();
  await app.button('Page 2').click();
  await expect(app.table.locator('[aria-rowindex="2"]')).toBeInViewport();
});

test('a first search shows a skeleton, and paging keeps the old rows', async ({ page, app }) => {
  await app.open('/account/search');
  const held: (() => Promise<void>)[] = [];
  await page.route(SEARCH_CALL, (route) => void held.push(() => route.continue()));
  await app.search('acme.example');
  await expect(app.counter).toHaveText('Loading...');
  await app.expectAccessible();
  await held.at(-1)!();

  await expect(app.logins.first()).toHaveText('m.keller@acme.example');
  await app.button('Page 3').click();
  await expect(app.table).toHaveAttribute('aria-busy', 'true');
  await expect(app.logins.first()).toHaveText('m.keller@acme.example');
});

test('a failed search says so in place and can be retried', async ({ page, app }) => {
  await page.route(SEARCH_CALL, (route) => route.fulfill({ status: 503 }));
  await app.open('/account/search?query=m.keller@acme.example');
  await expect(page.getByRole('alert')).toContainText('API error, please report the issue to administrator.');
  await expect(page.locator('[data-part="toast"]')).toHaveCount(0);
  await expect(page.getByText('No results found.')).toBeHidden();
  await app.expectAccessible();

  await page.unroute(SEARCH_CALL);
  await app.button('Retry').click();
  await expect(app.counter).toHaveText('5 results');
  await page.goto('/account/unknown');
  await expect(page.getByRole('alert')).toContainText('Object not found');
});

test.describe('west of UTC', () => {
  test.use({ timezoneId: 'America/Los_Angeles' });

  test('a timestamp moves to the zone, and a pure date does not', async ({ page, app }) => {
    const body = {
      id: 1,
      login: 'jo',
      leakPublishDate: '2026-03-01',
      createdAt: '2026-03-01T02:03:04Z',
      cvssScore: null,
    };
    await page.route('**/svc-saas/account/1', (route) => route.fulfill({ json: body }));
    await app.open('/account/1');
    await expect(app.field('leakPublishDate')).toHaveText('2026-03-01');
    await expect(app.field('createdAt')).toHaveText('2026-02-28 18:03:04');
    await expect(page.getByText(/Risk/)).toHaveCount(0);
  });
});

test('a change that comes right after another keeps the first, also on a slow machine', async ({
  page,
  app,
}) => {
  await app.open('/account/search?query=acme.example&size=100');
  await app.settled();
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.evaluate(async () => {
    document.querySelector<HTMLElement>('th[data-column="login"] button')!.click();
    await new Promise((resolve) => setTimeout(resolve));
    document.querySelector<HTMLElement>('[aria-label="Page 2"]')!.click();
  });
  await expect(page).toHaveURL(/page=2.*sort=login/);
});
