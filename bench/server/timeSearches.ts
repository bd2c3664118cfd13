import { setTimeout } from 'node:timers/promises';
import { percentile } from '../lib/percentile';
import { signIn } from '../lib/signIn';
import { startServer, type Server } from '../lib/startServer';
import { PASSWORD, USERS, type Imported } from './installations';
import type { Asked, QueryKind } from './queries';

const WARM_UP = 100;
const SAMPLES = 300;

export interface Session {
  readonly url: string;
  readonly token: string;
}

export interface Timed {
  readonly milliseconds: number;
  readonly page: { readonly totalElements: number; readonly content: readonly { readonly id: string }[] };
}

export async function callApi<Answer>({ url, token }: Session, path: string, body?: object): Promise<Answer> {
  const answer = await fetch(`${url}/svc-saas${path}`, {
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  if (!answer.ok) throw new Error(`${path} answered ${answer.status}: ${await answer.text()}`);
  return (await answer.json()) as Answer;
}

/** The first page with its total and its highlights, as the console asks for it. */
export async function timeSearch(session: Session, asked: Asked): Promise<Timed> {
  const began = performance.now();
  const parameters = new URLSearchParams({ ...asked, size: '10', highlight: 'true' });
  const page = await callApi<Timed['page']>(session, `/account/search?${parameters.toString()}`);
  if (page.content.length === 0) throw new Error(`${asked.query} found nothing.`);
  return { milliseconds: performance.now() - began, page };
}

export async function startSession(flags: readonly string[]): Promise<Server & Session> {
  const server = await startServer(flags);
  const token = await signIn(server.url, String(USERS[0]), PASSWORD);
  // For the statistics that a server computes when it starts.
  await setTimeout(3000);
  return { ...server, token };
}

/** Asks two servers in turn, and gives the p95 of each. `check` sees both answers to each query. */
export async function p95OfBoth(
  kind: QueryKind,
  sides: readonly [Session & { data: Imported }, Session & { data: Imported }],
  check?: (first: Timed['page'], second: Timed['page']) => void,
): Promise<[number, number]> {
  const times: [number[], number[]] = [[], []];
  for (let sample = 0; sample < WARM_UP + SAMPLES; sample++) {
    const first = await timeSearch(sides[0], kind(sample, sides[0].data));
    const second = await timeSearch(sides[1], kind(sample, sides[1].data));
    check?.(first.page, second.page);
    if (sample < WARM_UP) continue;
    times[0].push(first.milliseconds);
    times[1].push(second.milliseconds);
  }
  return [percentile(times[0], 95), percentile(times[1], 95)];
}
