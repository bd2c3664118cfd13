import { consoleOn, expect, test } from './harness';

test('a wrong password is refused, and a deep link opens after the right one', async ({ page, app }) => {
  await page.goto('/account/search?query=m.keller@acme.example');
  await app.logIn('analyst', 'wrong');
  await expect(page.getByRole('alert')).toHaveText('Invalid login or password.');
  await app.expectAccessible();
  await app.logIn();
  await expect(app.counter).toHaveText('5 results');
  await page.goto('/login');
  await expect(page).toHaveURL('/dashboard');
});

test('a logout ends the token in every tab and leaves nothing for the next user', async ({
  page,
  app,
  context,
  request,
}) => {
  const sent = page.waitForRequest('**/uaa/user/current');
  await app.open('/account/search?query=m.keller@acme.example');
  const headers = { authorization: (await sent).headers().authorization! };
  const otherTab = await context.newPage();
  await otherTab.goto('/account/search');
  await expect(consoleOn(otherTab).query).toBeVisible();

  await app.logins.first().locator('[data-part="link"]').click();
  await app.button('Logout').click();
  await expect(otherTab).toHaveURL('/login');
  await expect(page.getByText('Session expired')).toBeHidden();
  await expect.poll(async () => (await request.get('/uaa/user/current', { headers })).status()).toBe(401);

  await app.logIn('rival');
  await expect(page).toHaveURL('/dashboard');
  await page.goBack();
  await expect(page.getByText('No results found.')).toBeVisible();
});

test('an ended token says so, and the login returns to the same search', async ({
  page,
  app,
  installation,
}) => {
  installation.addUser('expiring');
  await app.open('/account/search', 'expiring');
  installation.run(['user', 'password', 'expiring'], 'a new one');
  await app.search('m.keller@acme.example');
  await expect(page.getByRole('alert')).toHaveText('Session expired, please log in again.');
  await app.logIn('expiring', 'a new one');
  await expect(app.counter).toHaveText('5 results');
});

test('the plan gates links, routes and the menu', async ({ page, app, installation }) => {
  await app.open('/leak/1', 'rival');
  await expect(page).toHaveURL('/dashboard');
  await page.goto('/account/search');
  await app.search('globex.example');
  await expect(app.rows.first()).toContainText('Stealer collection');
  await expect(app.rows.first().locator('[data-part="link"]')).toHaveCount(1);
  await app.button('Logout').click();

  installation.addUser('planless', '--features', 'EXPORT');
  await app.logIn('planless');
  await expect(page).toHaveURL('/dashboard');
  await expect(app.menu.getByText(/Accounts|All Sources/)).toHaveCount(0);
});

test('a server that is down at the start does not cost the session', async ({ page, app }) => {
  await app.open('/account/search');
  for (const [call, title] of [
    ['**/js/config.json', 'configuration'],
    ['**/uaa/user/current', 'session'],
  ] as const) {
    await page.route(call, (route) => route.abort());
    await page.reload();
    await expect(page.getByRole('alert')).toContainText(title);
    await page.unroute(call);
    await app.button('Retry').click();
    await expect(app.query).toBeVisible();
  }
});
