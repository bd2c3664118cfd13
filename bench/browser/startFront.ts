import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, relative, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Server } from '../lib/startServer';

const API = /^\/(?:svc-saas\/|uaa\/|news\.json)/;

const TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};

function gzippedFiles(folder: string) {
  const paths = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  return new Map(
    paths.map((path) => [
      `/${relative(folder, path).replaceAll(sep, '/')}`,
      { type: TYPES[extname(path)] ?? 'application/octet-stream', body: gzipSync(readFileSync(path)) },
    ]),
  );
}

/** Hosts a built app, gzipped ahead of time, and passes its calls on. Ours and the peer each get one, so that they are served alike. */
export async function startFront(folder: string, apiUrl: string): Promise<Server> {
  const files = gzippedFiles(folder);
  const server = createServer((asked, answer) => {
    const { url = '/', method, headers } = asked;
    if (API.test(url)) {
      const call = request(apiUrl + url, { method, headers }, (given) =>
        given.pipe(answer.writeHead(given.statusCode ?? 502, given.headers)),
      );
      asked.pipe(call.on('error', () => answer.destroy()));
      return;
    }
    const file = files.get(url) ?? files.get('/index.html');
    answer.writeHead(200, { 'content-type': file?.type, 'content-encoding': 'gzip' }).end(file?.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
