import { percentile } from '../lib/percentile';
import type { Row } from '../Row';
import { domainOf } from './accounts';
import { ours, peer, type App } from './apps';
import { rowsPainted, watchRows } from './watchRows';
import { withStage, type Stage } from './withStage';

const LOADS = 11;
const CPU_SLOWDOWN = 4;

/** A slow mobile connection: 150 ms for each request, 1.6 Mbit/s down and 750 kbit/s up. */
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

async function timeFirstRow({ newPage, loginsOf }: Stage, app: App, query: string): Promise<number> {
  const page = await newPage(app);
  await page.addInitScript(watchRows, await loginsOf({ query, size: 1, sort: 'createdAt,desc' }));
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', NETWORK);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.goto(app.pathOf(query, 10), { waitUntil: 'commit' });
  const { paintedAt } = await rowsPainted(page);
  await page.close();
  return paintedAt;
}

export function measure(): Promise<Row[]> {
  return withStage([ours, peer], async (stage) => {
    const [ourTimes, peerTimes]: [number[], number[]] = [[], []];
    for (let load = 0; load < LOADS; load++) {
      ourTimes.push(await timeFirstRow(stage, ours, domainOf(load)));
      peerTimes.push(await timeFirstRow(stage, peer, domainOf(load)));
    }
    const range = (times: number[]) =>
      `${Math.min(...times).toFixed()} to ${Math.max(...times).toFixed()} ms`;
    return [
      {
        measure: 'Navigation to first row, median',
        unit: 'ms',
        ours: percentile(ourTimes, 50),
        peer: { name: peer.name, value: percentile(peerTimes, 50) },
        target: { ratio: 0.5, bound: 'at most' },
        note: `${LOADS} loads each, of ${range(ourTimes)} and ${range(peerTimes)}.`,
      },
    ];
  });
}
