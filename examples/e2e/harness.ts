import { test as consoleTest, expect } from '../../packages/console-app/e2e/harness';
import type { ExampleName } from '../../scripts/examples/catalogue.js';
import { start } from '../../scripts/examples/processes.js';
import { root } from '../../scripts/lib/run.js';
import { installExample, type Example } from './projects';

/** The console's tests fail on an error in the page or a request beyond loopback. These also fail on a warning. */
export const test = consoleTest.extend({
  baseURL: ({}, provide) => provide(undefined),
  pageErrors: async ({ page, pageErrors }, provide) => {
    page.on('console', (message) => message.type() === 'warning' && pageErrors.push(message.text()));
    page.on(
      'response',
      (answer) => answer.status() >= 400 && pageErrors.push(`${answer.status()} ${answer.url()}`),
    );
    await page.exposeFunction('reportViolation', (text: string) => pageErrors.push(text));
    await page.addInitScript(`addEventListener('securitypolicyviolation', (event) =>
      reportViolation('CSP: ' + event.violatedDirective + ' ' + event.blockedURI))`);
    await provide(pageErrors);
  },
});

/** Installs an example once for the tests of a file or group, and adds those of its types and its lint. */
export function withExample(name: ExampleName, versions?: string[]): () => Example {
  let example: Example | undefined;
  test.beforeAll(async () => {
    example = await installExample(name, versions);
  });
  test.afterAll(() => example?.stop());
  test(`${name} type-checks against the installed types`, async () => {
    const { code, output } = await example!.run(['npm', 'run', 'check']).ended;
    expect(code, output).toBe(0);
  });
  test(`${name} passes the repository's lint rules`, async () => {
    const lint = [
      'oxlint',
      '--config=.oxlintrc.json',
      '--type-aware',
      '--deny-warnings',
      '--ignore-pattern=node_modules',
      '--ignore-pattern=.next',
      '--ignore-pattern=next-env.d.ts',
    ];
    const { code, output } = await start(['npx', '--no', '--', ...lint, example!.folder], { cwd: root })
      .ended;
    expect(code, output).toBe(0);
  });
  return () => example!;
}

export { expect };
