import { expect, test, withExample } from './harness';
import { REACT_18 } from './projects';
import { watchRenderer } from './watchRenderer';

for (const [major, versions] of Object.entries({ 18: REACT_18, 19: [] })) {
  test.describe(`on React ${major}`, () => {
    const example = withExample('partner-portal', versions);

    for (const script of ['start', 'preview']) {
      test(`npm run ${script}: from an exposed account to a ticket of the portal's own`, async ({
        page,
        app,
      }) => {
        const site = await example().serve(['npm', 'run', script]);
        const renderer = await watchRenderer(page);
        const figure = (name: string) => page.getByRole('region', { name }).getByRole('status');
        const menu = (name: string) =>
          page.getByRole('navigation', { name: 'Portal' }).getByRole('link', { name });
        const subjects = app.rows.locator('[data-column="subject"]');

        await test.step('hooks give figures without our markup', async () => {
          await page.goto(site);
          await expect(figure('Open tickets')).toHaveText('3');
          await expect(figure('Exposed accounts')).toHaveText(/^[1-9][\d,]+$/);
          expect(await renderer()).toEqual({
            version: expect.stringMatching(new RegExp(`^${major}\\.`)),
            isDevelopment: script === 'start',
          });
          await app.expectAccessible();
        });
        const total = await figure('Exposed accounts').textContent();
        const loads: string[] = [];
        page.on('load', () => loads.push(page.url()));

        await test.step("the search has the portal's brand and columns", async () => {
          await menu('Accounts').click();
          await expect(app.counter).toHaveText(`${total} results`);
          await expect(app.button('Look up')).toHaveCSS('background-color', 'rgb(91, 52, 196)');
          await expect(app.table.getByRole('columnheader')).toContainText([
            'Login',
            'Breach',
            'Risk',
            'Next step',
          ]);
          await expect(app.table.getByRole('columnheader', { name: 'Password' })).toHaveCount(0);
          await expect(page.locator('body')).not.toContainText(/spillwatch|\bleak/i);
          await app.expectAccessible();
        });

        await test.step("links are steps of the portal's router", async () => {
          await app.search('m.keller@acme.example AND NOT password:hunter2');
          await expect(page).toHaveURL(/\/security\/account\/search\?query=m\.keller/);
          expect(page.url()).not.toContain('hunter2');
          await expect(app.logins.last()).toHaveText('m.keller@acme.example');
          await app.rows.first().locator('[data-column="leakName"] a').click();
          await expect(page).toHaveURL(/\/security\/breach\/[^/]+$/);
          await expect(app.field('numberOfAccounts')).toHaveText(/\d/);
          await page.goBack();
          await expect(app.query).toHaveValue(/hunter2$/);
        });

        await test.step('a star puts an account among the favorites', async () => {
          const star = app.rows.first().locator('[data-part="star"]');
          await star.click();
          await expect(star).toHaveAttribute('aria-pressed', 'true');
          await menu('Favorites').click();
          await expect(page).toHaveURL(`${site}/security/account/favorite`);
          await page.getByRole('button', { name: 'Remove m.keller@acme.example from favorites' }).click();
          await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
          await expect(page.getByText('No favorites yet')).toBeVisible();
          await page.goBack();
          await expect(star).toHaveAttribute('aria-pressed', 'false');
        });

        await test.step('the row action opens a ticket', async () => {
          await app.rows.first().getByRole('button', { name: 'Open a ticket' }).click();
          await expect(page).toHaveURL(`${site}/security/tickets/LK-1046`);
          await expect(app.field('login')).toHaveText('m.keller@acme.example');
        });

        await test.step("the portal's own source searches and sorts without our server", async () => {
          await page.route(`${example().demo.url}/**`, (route) => route.abort());
          await menu('Tickets').click();
          await expect(app.counter).toHaveText('4 results');
          await app.search('(laptop OR mailbox OR VPN) AND NOT login:it@acme.example');
          await expect(subjects).toHaveText([/laptop/, /mailbox/]);
          await app.table.getByRole('button', { name: 'Login' }).click();
          await expect(subjects).toHaveText([/mailbox/, /laptop/]);
          await app.expectAccessible();
          await app.search('lapt*');
          await expect(page.getByText('Tickets have no wildcard search.')).toBeVisible();
          await page.unrouteAll();
        });
        expect(loads).toEqual([]);

        await test.step('a link into the portal opens its screen', async () => {
          await page.goto(`${site}/security/tickets/LK-1044`);
          await expect(app.heading('Enrol a security key')).toBeVisible();
        });
      });
    }
  });
}
