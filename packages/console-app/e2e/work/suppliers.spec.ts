import { combinedOn } from '../dashboard/combined';
import { expect, test } from '../harness';

const suppliers = Array.from({ length: 100 }, (_, at) => `supplier${at}.example`);

test('a hundred suppliers are checked, exported, saved, and run again for what has changed', async ({
  page,
  app,
  installation,
}) => {
  test.setTimeout(240_000);
  installation.addUser('buyer');
  const accountsOf = (domain: string, count: number) =>
    Array.from({ length: count }, (_, at) => `u${at}@${domain}:Secret-${at}`).join('\n');
  installation.importFile(
    'suppliers-1.txt',
    `${accountsOf('supplier7.example', 3)}\n${accountsOf('supplier42.example', 5)}`,
  );
  const matrix = page.getByRole('region', { name: 'Queries by source' });
  const rows = app.rowsOf('Queries by source');
  const column = (id: string) => rows.locator(`[data-column="${id}"]`);
  const ended = () =>
    expect(matrix.getByRole('button', { name: 'Export CSV' })).toBeEnabled({ timeout: 90_000 });

  await app.open('/search/all', 'buyer');
  await app.button('Bulk Search').click();
  await app.dialog.getByRole('textbox').fill(suppliers.join('\n'));
  await app.dialog.getByRole('button', { name: 'Search' }).click();
  await ended();
  await expect(column('query')).toHaveText(suppliers);
  await expect(matrix.getByRole('columnheader')).toHaveCount(14);

  await matrix.getByRole('button', { name: 'Accounts', exact: true }).click();
  await expect(column('query').nth(0)).toHaveText('supplier42.example');
  await app.button('3 results for supplier7.example in Accounts').click();
  await expect(app.logins).toHaveText([/@supplier7/, /@supplier7/, /@supplier7/]);
  await expect(app.logins.first()).toBeInViewport();

  const lines = (await app.saves(() => app.button('Export CSV').click())).bytes
    .toString()
    .trim()
    .split('\r\n');
  expect([lines.length, lines[43]]).toEqual([101, expect.stringMatching(/^supplier42\.example,5,.*,true$/)]);

  await app.button('Save list').click();
  await app.dialog.getByLabel('Name').fill('Our suppliers');
  await page.keyboard.press('Enter');
  await expect(app.toast('"Our suppliers" saved.')).toBeVisible();

  installation.importFile('suppliers-2.txt', accountsOf('supplier99.example', 2));
  await app.link('Saved Searches').click();
  await app.button('Run Our suppliers').click();
  await expect(app.heading('Our suppliers')).toBeVisible();
  await ended();
  await expect(matrix).toContainText('1 query has changed since the run of');
  await matrix.getByLabel('Only changed or failed').check();
  await expect(column('query')).toHaveText(['supplier99.example']);
  await expect(column('ACCOUNT').locator('[data-part="change"]')).toHaveText('+2');
  await app.expectAccessible();

  // Neither a look at a record nor a reload starts another run, which would take the changes away.
  await app.button('2 results for supplier99.example in Accounts').click();
  await app.logins.first().getByRole('link').first().click();
  await expect(app.field('password')).toBeVisible();
  await page.goBack();
  await expect(column('query')).toHaveText(['supplier99.example']);
  await page.reload();
  await expect(matrix).toContainText('1 query has changed');
  await page.setViewportSize({ width: 375, height: 760 });
  await app.expectAccessible();
});

test('a cell that has failed is marked, and tells why', async ({ page, app }) => {
  await page.route('**/generic/search/*', async (route) => {
    const json = await (await route.fetch()).json();
    Object.assign(json.states.ACCOUNT[1], {
      status: 'ERROR',
      resultCount: 0,
      errorMessage: 'The search took too long.',
    });
    await route.fulfill({ json });
  });
  await app.open('/search/saved');
  await app.button('Run Suppliers').click();
  await combinedOn(page).finished();
  await app.button('Failed: initech.example in Accounts').click();
  await expect(page.getByRole('alert')).toContainText('The search took too long.');
  await expect(app.rowsOf('Queries by source').nth(1).locator('[data-column="total"]')).toContainText('≥');
});
