import { expect, test } from '../harness';

test('the palette jumps, recognises what is pasted, and knows saved and recent searches, but no secret', async ({
  page,
  app,
}) => {
  const box = page.getByRole('combobox', { name: 'Go to or search' });
  const options = page.getByRole('listbox', { name: 'Suggestions' }).getByRole('option');
  async function ask(text: string, hotkey = 'Control+k') {
    await page.keyboard.press(hotkey);
    await expect(box).toBeFocused();
    await box.fill(text);
  }

  await app.open('/dashboard');
  await app.button('Go to or search').waitFor();
  await ask('asset gr', 'Meta+k');
  await expect(options.first()).toContainText('Asset Groups');
  await app.expectAccessible();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/settings/asset/groups');
  await ask('audit');
  await expect(options).toHaveText(['Search all sources']);

  await box.fill('203.0.113[.]42');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/bot/search?query=203.0.113.42');
  await expect(app.rows.first()).toContainText('203.0.113.42');
  await ask('Mara Keller <m.keller@acme.example>');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/exposure/m.keller@acme.example');
  await ask('');
  await box.evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', 'acme.example\r\nglobex.example\r\n');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await options.filter({ hasText: 'these 2 queries' }).click();
  await expect(app.rowsOf('Queries by source')).toHaveCount(2);
  await ask('https://www.globex.example/login');
  await options.filter({ hasText: 'Search Accounts' }).click();
  await expect(app.query).toHaveValue('globex.example');

  await app.search('acme.example AND password:Lighthouse*');
  await app.button('Save search').click();
  await app.dialog.getByLabel('Name').fill('Reuse');
  await page.keyboard.press('Enter');
  await expect(app.dialog).toContainText('A query with a password or another secret cannot be saved');
  await page.keyboard.press('Escape');
  await app.search('website:sso.acme.example');
  await app.button('Save search').click();
  await app.dialog.getByLabel('Name').fill('Single sign-on');
  await app.dialog.getByLabel('Share with the company').check();
  await app.button('Save').click();
  await expect(app.toast('"Single sign-on" saved.')).toBeVisible();

  await page.goto('/search/saved');
  const recent = page.getByRole('region', { name: 'Recent searches' }).getByRole('link');
  await expect(recent).toHaveText(['website:sso.acme.example', 'globex.example', '203.0.113.42']);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Lighthouse');
  await app.expectAccessible();

  // A colleague gets what is shared, and neither the private search nor the history.
  await app.button('Logout').click();
  await app.logIn('admin');
  await app.link('Saved Searches').click();
  await expect(app.rowsOf('Saved Searches').getByRole('link')).toHaveText([
    'Single sign-on',
    'Suppliers',
    'VPN logins',
  ]);
  await expect(page.getByText('No recent searches')).toBeVisible();
  await ask('single');
  await expect(options.first()).toContainText('Single sign-on');
  await page.keyboard.press('Enter');
  await expect(app.query).toHaveValue('website:sso.acme.example');
});
