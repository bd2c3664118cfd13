import type { Page } from '@playwright/test';
import { consoleOn, expect, test } from '../harness';

const FORM = '/settings/asset/groups/new';

/** Ends the page's token on the server just before the next save arrives, so that no other call notices first. */
async function endTokenBeforeSave(page: Page, call = '**/svc-saas/asset/group') {
  const token = await page.evaluate(() => localStorage.getItem('spillwatch:token')!);
  const form = { token, client_id: 'console', client_secret: 'console' };
  await page.route(
    call,
    (route) => page.request.post('/uaa/oauth/revoke', { form }).then(() => route.continue()),
    { times: 1 },
  );
}

test('a form whose token expired comes back as it was typed, for its user only', async ({
  page,
  app,
  installation,
}) => {
  installation.addUser('writer');
  async function loseSession(name: string) {
    await app.input('Name').fill(name);
    await app.input('Description').fill('Two\nlines');
    await endTokenBeforeSave(page);
    await app.button('Save').click();
    await expect(app.toast('Session expired, please log in again.')).toBeVisible();
  }

  await app.open(FORM, 'writer');
  await loseSession('Warehouses');
  expect(await page.evaluate(() => JSON.stringify([localStorage, history.state]))).not.toContain(
    'Warehouses',
  );
  await app.logIn('writer');
  await expect(app.input('Description')).toHaveValue('Two\nlines');
  await app.button('Save').click();
  await expect(app.rowsOf('Asset Groups')).toHaveText([/Warehouses/]);

  await app.link('Add').click();
  await expect(app.input('Name')).toHaveValue('');
  await loseSession('Not for others');
  await app.logIn('analyst');
  await expect(page).toHaveURL('/dashboard');
  await app.button('Settings').click();
  await app.link('Asset Groups').click();
  await app.link('Add').click();
  await expect(app.input('Name')).toHaveValue('');
});

test('a note outlives another page and an expired token, but a typed password does not', async ({
  page,
  app,
}) => {
  await app.open('/alert');
  await app.rowsOf('Alerts').getByRole('link').first().click();
  await app.input('Note').last().fill('Called the owner');
  await app.menu.getByRole('button', { name: 'Settings' }).click();
  await app.link('My Account').click();
  for (const label of ['Current password', 'New password', 'Repeat the new password'])
    await app.input(label).fill('never saved');
  await endTokenBeforeSave(page, '**/settings/profile/password');
  await app.button('Change password').click();
  await expect(page).toHaveURL('/login');

  await app.logIn();
  await expect(app.input('New password')).toHaveValue('');
  await page.goBack();
  await expect(app.input('Note').last()).toHaveValue('Called the owner');
});

test('a logout in another tab says so and keeps a half-typed query, but one here keeps nothing', async ({
  page,
  app,
  context,
}) => {
  await app.open('/account/search');
  await app.query.fill('half typed');
  const otherTab = await context.newPage();
  const other = consoleOn(otherTab);
  await otherTab.goto('/alert');
  await other.button('Logout').click();
  await expect(app.toast('You were logged out in another tab.')).toBeVisible();
  await expect(page).toHaveURL('/login');

  await other.logIn();
  await expect(app.query).toHaveValue('half typed');
  await otherTab.close();

  await app.button('Logout').click();
  await app.logIn();
  await expect(page).toHaveURL('/dashboard');
  await app.menu.getByRole('button', { name: 'Accounts' }).click();
  await app.menu.getByRole('link', { name: 'Search', exact: true }).click();
  await expect(app.query).toHaveValue('');
});
