import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium, type Browser, type Page } from 'playwright';
import { findChromium } from '../../scripts/lib/findChromium.js';
import { signIn } from '../lib/signIn';
import { COMMAND, startServer } from '../lib/startServer';
import { accountsAsCsv } from './accounts';
import type { App } from './apps';
import { startFront } from './startFront';

export interface Stage {
  readonly browser: Browser;
  /** A signed-in page with an empty cache, which has not gone anywhere yet. */
  readonly newPage: (app: App) => Promise<Page>;
  /** The logins that the server gives for a search, which a list must then show. */
  readonly loginsOf: (search: Record<string, string | number>) => Promise<string[]>;
}

/** Runs a suite against the built server, with the demo and the invented accounts, and a browser. */
export async function withStage<Result>(
  apps: readonly App[],
  suite: (stage: Stage) => Promise<Result>,
): Promise<Result> {
  const scratch = mkdtempSync(join(tmpdir(), 'spillwatch-bench-'));
  const endings: (() => unknown)[] = [() => rmSync(scratch, { recursive: true })];
  try {
    const data = ['--data', join(scratch, 'data')];
    const server = await startServer(['--demo', ...data]);
    endings.push(server.stop);
    const file = join(scratch, 'accounts.csv');
    writeFileSync(file, accountsAsCsv());
    execFileSync(process.execPath, [COMMAND, 'import', 'account', file, ...data], { stdio: 'pipe' });
    const token = await signIn(server.url, 'analyst', 'spillwatch-demo');

    const origins = new Map<App, string>();
    for (const app of apps) {
      const front = await startFront(await app.build(scratch), server.url);
      endings.push(front.stop);
      origins.set(app, front.url);
    }
    const browser = await chromium.launch({ executablePath: findChromium() });
    endings.push(() => browser.close());

    const faults: string[] = [];
    async function newPage(app: App) {
      const origin = origins.get(app) ?? '';
      const localStorage = Object.entries(app.storage(token)).map(([name, value]) => ({ name, value }));
      const page = await browser.newPage({
        baseURL: origin,
        viewport: { width: 1440, height: 860 },
        locale: 'en-US',
        storageState: { cookies: [], origins: [{ origin, localStorage }] },
      });
      page.on('pageerror', (error) => faults.push(`${app.name}: ${error.message}`));
      // tsx wraps named functions in this helper, also those that are sent to the page.
      await page.addInitScript('globalThis.__name = (named) => named');
      return page;
    }

    async function loginsOf(search: Record<string, string | number>) {
      const parameters = new URLSearchParams(
        Object.entries(search).map(([name, value]) => [name, String(value)]),
      );
      const answer = await fetch(`${server.url}/svc-saas/account/search?${parameters.toString()}`, {
        headers: { authorization: `Bearer ${token}` },
      });
      const { content = [] } = (await answer.json()) as { content?: { login: string }[] };
      if (content.length === 0) throw new Error(`Nothing is found for ${parameters.toString()}.`);
      return content.map(({ login }) => login);
    }

    const result = await suite({ browser, newPage, loginsOf });
    if (faults.length > 0) throw new Error(faults.join('\n'));
    return result;
  } finally {
    for (const end of endings.toReversed()) await end();
  }
}
