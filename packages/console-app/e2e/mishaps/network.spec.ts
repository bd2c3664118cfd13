import type { Page } from '@playwright/test';
import { expect, test } from '../harness';

const UNREACHABLE = 'The server could not be reached.';
const NOT_LOADED = 'This could not be loaded.';

/** Holds back the answers to some requests until `release`, which ends once the server has given them. */
async function holdBack(page: Page, matches: (url: URL) => boolean) {
  const answers: Promise<void>[] = [];
  let open = () => {};
  const opened = new Promise<void>((resolve) => (open = resolve));
  await page.route(matches, (route) => {
    const answer = route.fetch().then(async (response) => {
      await opened;
      await route.fulfill({ response });
    });
    answers.push(answer);
    return answer;
  });
  return {
    asked: () => expect.poll(() => answers.length).toBeGreaterThan(0),
    async release() {
      open();
      await Promise.all(answers);
      // Two frames, in which a late answer would be painted.
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
      );
    },
  };
}

test('offline, a search fails in place, and it is answered once the network is back', async ({
  page,
  app,
  context,
}) => {
  await app.open('/account/search?query=website:forum.example');
  await expect(app.rows).toHaveCount(10);
  await context.setOffline(true);
  await app.search('m.keller@acme.example');
  await expect(page.getByRole('alert')).toContainText(UNREACHABLE);
  await expect(app.query).toHaveValue('m.keller@acme.example');

  await app.query.fill('half typed');
  await context.setOffline(false);
  await expect(app.counter).toHaveText('5 results');
  await expect(app.query).toHaveValue('half typed');
});

test('offline, a form keeps its text, and is saved once by a second try', async ({
  page,
  app,
  context,
  installation,
}) => {
  installation.addUser('commuter');
  await app.open('/settings/asset/groups/new', 'commuter');
  await app.input('Name').fill('Written on a train');
  await context.setOffline(true);
  await app.button('Save').click();
  await expect(page.getByRole('alert')).toContainText(UNREACHABLE);
  await context.setOffline(false);
  await app.button('Save').click();
  await expect(app.rowsOf('Asset Groups')).toHaveText([/Written on a train/]);
});

test('a late answer replaces neither a newer search nor a newer page', async ({ page, app }) => {
  await app.open('/account/search');
  const isSearch = (url: URL) => url.pathname === '/svc-saas/account/search';
  const slowSearch = await holdBack(page, (url) => isSearch(url) && url.search.includes('okafor'));
  await app.search('f.okafor@acme.example');
  await slowSearch.asked();
  await app.search('m.keller@acme.example');
  await expect(app.counter).toHaveText('5 results');
  await slowSearch.release();
  await expect(app.logins).toHaveText(Array(5).fill(/m\.keller/));

  await app.search('website:forum.example');
  await expect(app.rows).toHaveCount(10);
  const firstPage = await app.logins.allTextContents();
  const slowPage = await holdBack(page, (url) => isSearch(url) && url.searchParams.get('page') === '1');
  await app.pager.getByRole('button', { name: 'Page 2' }).click();
  await slowPage.asked();
  await expect(app.table).toHaveAttribute('aria-busy', 'true');
  await expect(app.logins).toHaveText(firstPage);
  await app.pager.getByRole('button', { name: 'Page 3' }).click();
  await app.settled();
  const thirdPage = await app.logins.allTextContents();
  expect(thirdPage).not.toEqual(firstPage);
  await slowPage.release();
  await expect(app.logins).toHaveText(thirdPage);
});

test('a slow save is sent once, however often it is asked for', async ({ page, app, installation }) => {
  installation.addUser('impatient');
  await app.open('/settings/asset/groups/new', 'impatient');
  await app.input('Name').fill('Only one');
  const slowSave = await holdBack(page, (url) => url.pathname === '/svc-saas/asset/group');
  await app.input('Name').press('Enter');
  await slowSave.asked();
  await app.input('Name').press('Enter');
  await slowSave.release();
  await expect(app.rowsOf('Asset Groups')).toHaveCount(1);
  await page.unrouteAll({ behavior: 'wait' });
});

test('a menu or dialog whose code failed to load says so, and opens at the next try', async ({
  page,
  app,
}) => {
  const parts = /\/assets\/(?:MenuList|BulkDialog)-/;
  await page.route(parts, (route) => route.abort());
  await app.open('/account/search');
  await app.query.fill('half typed');

  for (const name of ['Language', 'Bulk Search']) {
    await app.button(name).click();
    await app.toast(NOT_LOADED).getByRole('button').click();
    await expect(app.toast(NOT_LOADED)).toHaveCount(0);
  }

  await page.unroute(parts);
  await app.button('Language').click();
  await expect(page.getByRole('menu')).toBeVisible();
  await page.keyboard.press('Escape');
  await app.button('Bulk Search').click();
  await expect(app.dialog).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(app.query).toHaveValue('half typed');
});
