import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { listenHttp, sendJson } from '../../../../../testing/listen';
import { servers } from '../../testing/backEnd';

export interface Passing {
  readonly request: IncomingMessage;
  readonly response: ServerResponse;
  readonly body: string;
  /** Sends the request on to OpenSearch, or another body in its place. */
  readonly forward: (body?: string) => Promise<{ status: number; json: ReturnType<typeof JSON.parse> }>;
}

/** `intercept` gives true where it has dealt with a request. The others go on to the suite's OpenSearch. */
export function relay(intercept: (passing: Passing) => unknown): RequestListener {
  async function serve(request: IncomingMessage, response: ServerResponse) {
    const body = await text(request);
    async function forward(sent = body) {
      const answer = await fetch(servers!.search.url + request.url!, {
        method: sent && request.method === 'GET' ? 'POST' : request.method,
        headers: { 'content-type': request.headers['content-type'] ?? 'application/json' },
        ...(sent && { body: sent }),
      });
      return { status: answer.status, json: await answer.json() };
    }
    if (await intercept({ request, response, body, forward })) return;
    const { status, json } = await forward();
    sendJson(response, json, status);
  }
  return (request, response) => void serve(request, response).catch(() => response.destroy());
}

export const isBulk = ({ request }: Passing) => request.url!.includes('/_bulk');

/** Gives the URL of a relay that lasts as long as the test. */
export async function startRelay(intercept: (passing: Passing) => unknown): Promise<string> {
  const { url, close } = await listenHttp(relay(intercept));
  onTestFinished(close);
  return url;
}
