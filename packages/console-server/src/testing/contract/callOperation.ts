import { fullPath, type Operation } from '@spillwatch/console-core/server';
import type { TestServer } from '../startServer';

export type Input = Record<string, unknown>;

function bodyOf({ endpoint }: Operation, input: Input): string | FormData {
  if (!endpoint.upload) return JSON.stringify(input);
  const form = new FormData();
  for (const [name, value] of Object.entries(input)) form.set(name, value as File);
  return form;
}

/** Sends each input where the contract wants it: in the path, the query or the body. */
export function callOperation(
  server: Pick<TestServer, 'request'>,
  token: string | null,
  operation: Operation,
  input: Input,
) {
  const { method, upload } = operation.endpoint;
  const rest = { ...input };
  const path = fullPath(operation.endpoint).replace(/\{(\w+)\}/g, (_, name: string) => {
    delete rest[name];
    return String(input[name]);
  });
  const headers = new Headers(token === null ? {} : { authorization: `Bearer ${token}` });
  if (method !== 'POST' && method !== 'PUT')
    return server.request(`${path}?${new URLSearchParams(rest as Record<string, string>).toString()}`, {
      method,
      headers,
    });
  if (!upload) headers.set('content-type', 'application/json');
  return server.request(path, { method, headers, body: bodyOf(operation, rest) });
}
