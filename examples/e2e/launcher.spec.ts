import { complete, start } from '../../scripts/examples/processes.js';
import { root } from '../../scripts/lib/run.js';
import { expect, test } from './harness';

const launch = (...args: string[]) =>
  start(['npm', 'run', '--silent', 'example', ...args], { cwd: root, env: { PORT: '0' } });
const gitStatus = () => complete(['git', 'status', '--porcelain', '--untracked-files=all'], { cwd: root });

test('npm run example starts a site, stops everything on Ctrl+C, and leaves the checkout as it was', async ({
  page,
  app,
}) => {
  const before = await gitStatus();
  const launcher = launch('plain-html');
  const [, site = '', api = ''] = await launcher.printed(/^Open (\S+)\nIts API is the demo at (\S+)\n/m);
  await page.goto(site);
  await expect(app.rows).toHaveCount(10);
  await page.close();

  await launcher.stop('SIGINT');
  for (const address of [site, api]) {
    await expect
      .poll(() =>
        fetch(address).then(
          () => 'answers',
          (error) => error.cause.code,
        ),
      )
      .toBe('ECONNREFUSED');
  }
  expect(await gitStatus()).toBe(before);
});

test('it passes arguments to a program, and ends with it', async () => {
  expect(await launch('headless-node', 'nobody.example').ended).toEqual({
    code: 0,
    output: expect.stringContaining('Accounts found for nobody.example: 0'),
  });
});

test('it lists the examples when the name is wrong', async () => {
  expect(await launch('portal').ended).toEqual({
    code: 1,
    output: expect.stringMatching(/no example "portal".*npm run example partner-portal/s),
  });
});
