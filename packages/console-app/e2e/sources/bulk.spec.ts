import type { Page } from '@playwright/test';
import { expect, test } from '../harness';

const KELLER = 'm.keller@acme.example';

function bulkOn(page: Page) {
  const panel = page.getByRole('region', { name: 'Bulk Search' });
  const dialog = page.getByRole('dialog', { name: 'Bulk Search' });
  const box = dialog.getByLabel('Queries, one per line');
  const open = () => page.getByRole('button', { name: 'Bulk Search', exact: true }).click();
  const start = () => dialog.getByRole('button', { name: 'Search' }).click();
  return {
    panel,
    dialog,
    box,
    open,
    start,
    lines: panel.getByRole('listitem').getByRole('button'),
    summary: panel.getByRole('status'),
    async run(...queries: string[]) {
      await open();
      await box.fill(queries.join('\n'));
      await start();
    },
    async upload(name: string, content: string | Buffer, mimeType = 'text/plain') {
      const chooser = page.waitForEvent('filechooser');
      await dialog.getByRole('button', { name: 'Upload file' }).click();
      await (await chooser).setFiles({ name, mimeType, buffer: Buffer.from(content) });
    },
  };
}

test('each line gets its count, and the first with hits opens', async ({ page, app }) => {
  const bulk = bulkOn(page);
  await app.open('/account/search?query=globex.example');
  await bulk.run(
    'nobody.example',
    '',
    `  ${KELLER} `,
    'ab',
    'website:vpn.acme.example',
    'password:Lighthouse!42',
  );

  await expect(bulk.summary).toHaveText('Bulk Search finished (5 queries) 1 failed');
  await expect(bulk.lines).toHaveText([
    'nobody.example0',
    `${KELLER}5`,
    'abError',
    'website:vpn.acme.example1',
    'password:•••5',
  ]);
  await expect(bulk.lines.nth(2)).toHaveAttribute('title', /3-1000 characters/);
  await expect(bulk.lines.nth(1)).toHaveAttribute('aria-current', 'true');
  await expect(app.rows).toHaveCount(5);
  await app.expectAccessible();

  await bulk.lines.nth(3).click();
  await expect(app.rows).toHaveCount(1);
  await page.goBack();
  await expect(app.rows).toHaveCount(5);
  await page.goBack();
  await expect(app.query).toHaveValue('globex.example');
  await expect(bulk.panel).toBeHidden();

  await bulk.run(KELLER);
  await expect(app.rows).toHaveCount(5);
  await app.search('acme.example');
  await expect(bulk.panel).toBeHidden();
});

test('a file is read as Excel saves it, and a bad one says why and loses nothing', async ({ page, app }) => {
  const bulk = bulkOn(page);
  await app.open('/mail/search');
  await bulk.open();
  await bulk.upload('a.txt', Buffer.from('\ufeffbücher.example\r\n', 'utf16le'));
  await expect(bulk.box).toHaveValue('bücher.example');
  await bulk.upload(
    'a.csv',
    '\ufeffDomain;Name\r\n"acme.example";"Acme; Inc."\r\nnone.example;None\r\n',
    'application/vnd.ms-excel',
  );
  await expect(bulk.box).toHaveValue('acme.example\nnone.example');
  await app.expectAccessible();

  for (const [name, content, message] of [
    ['a.pdf', 'acme', 'Supported file formats: .txt, .csv'],
    ['a.txt', '', 'File is empty'],
    ['a.txt', 'a'.repeat(10_001), 'File size limit: 10000 bytes'],
    ['a.txt', ' \r\n', 'There are no queries in the file'],
    ['a.txt', 'abc\n'.repeat(101), 'Number of queries should not exceed 100'],
  ] as const) {
    await bulk.upload(name, content);
    await expect(bulk.dialog.getByRole('alert')).toHaveText(message);
  }
  await bulk.start();
  await expect(bulk.lines).toHaveText([/^acme.example[1-9]\d*$/, 'none.example0']);
});

test('it runs five at a time, and can be cancelled and resumed', async ({ page, app }) => {
  const bulk = bulkOn(page);
  await app.open('/account/search');
  let held = 0;
  await page.route('**/account/search?*size=1&*', () => {
    held++;
  });
  await bulk.run(...Array.from('abcdefg', (letter) => `${letter}.example`));
  await expect(bulk.panel.getByRole('img', { name: 'Running' })).toHaveCount(5);
  await expect(bulk.panel.getByRole('img', { name: 'New' })).toHaveCount(2);

  await app.button('Cancel').click();
  await expect(bulk.summary).toHaveText('Bulk Search cancelled (0 of 7)');
  await expect(app.button('Resume')).toBeFocused();
  expect(held).toBeLessThanOrEqual(5);
  await page.unrouteAll();
  await app.button('Resume').click();
  await expect(bulk.summary).toHaveText('Bulk Search finished (7 queries)');
  await expect(app.table).toBeHidden();
});

test('a live bulk starts one job a line, and opening a line starts none', async ({ page, app }) => {
  const bulk = bulkOn(page);
  const bodies = await app.watchBodies();
  await app.open('/external/search');

  await page.getByLabel('Validate Results').click();
  await bulk.run('nobody.example', 'acme.example');
  await expect(app.rows).toHaveCount(10);
  await app.settled();
  await expect(bulk.lines.last()).toHaveText(`acme.example${Number.parseInt(await app.counter.innerText())}`);
  expect(bodies.queries()).toEqual([
    { query: 'nobody.example', validate: true },
    { query: 'acme.example', validate: true },
  ]);
});

test('lines are rewritten, a filter counts them again, and a drill-down keeps them', async ({
  page,
  app,
}) => {
  const bulk = bulkOn(page);
  await app.open('/domain/search');
  await bulk.run('acme', 'acme.example');
  await expect(bulk.lines.last()).toHaveText('acme.example1');
  await expect(app.counter).toHaveText(/^\d+ results/);
  const all = await bulk.lines.first().textContent();
  await page.getByLabel('SMTP Enabled').click();
  await expect(app.counter).not.toHaveText(`${all!.slice(4)} results`);
  await expect(async () =>
    expect(await bulk.lines.first().textContent()).toBe(
      `acme${Number.parseInt(await app.counter.innerText())}`,
    ),
  ).toPass();

  await page.goto('/leak/search');
  await bulk.run('acme.example', KELLER);
  await app.cells('resultCount').getByRole('link').first().click();
  await app.button('Back').click();
  await expect(bulk.summary).toHaveText('Bulk Search finished (2 queries)');
});

test('of a table, a search takes the column that its source is searched for', async ({ page, app }) => {
  const bulk = bulkOn(page);
  await app.open('/domain/search');
  await bulk.open();
  await bulk.upload('suppliers.csv', 'E-mail,Domain\r\njo@globex.example,acme.example\r\n');
  await expect(bulk.box).toHaveValue('acme.example');
});
