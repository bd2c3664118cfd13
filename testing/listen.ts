import { once } from 'node:events';
import { createServer as createHttp, type RequestListener, type ServerResponse } from 'node:http';
import { createServer as createHttps } from 'node:https';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';

async function listen(server: Server, host = '127.0.0.1') {
  const sockets: Socket[] = [];
  server.on('connection', (socket: Socket) => sockets.push(socket.on('error', () => undefined)));
  await once(server.listen(0, host), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    port,
    url: `http://${host}:${port}`,
    connections: () => sockets.length,
    close: async () => {
      for (const socket of sockets) socket.destroy();
      await new Promise((closed) => server.close(closed));
    },
  };
}

export const listenTcp = (serve: (socket: Socket) => unknown) => listen(createServer(serve));

/**
 * A port that refuses connections. One that was merely closed can be given to another test's server, so this is the
 * near end of an open connection, which holds it without listening.
 */
export async function holdClosedPort() {
  const far = await listenTcp(() => undefined);
  const near = connect({ host: '127.0.0.1', port: far.port, localAddress: '127.0.0.1' });
  await once(near, 'connect');
  near.on('error', () => undefined);
  return {
    port: near.localPort!,
    close: () => {
      near.destroy();
      return far.close();
    },
  };
}

export const listenHttp = (serve: RequestListener, host?: string) => listen(createHttp(serve), host);

export const listenHttps = (
  { cert, private: key }: { cert: string; private: string },
  serve: RequestListener,
) => listen(createHttps({ cert, key }, serve));

export function sendJson(response: ServerResponse, body: unknown, status = 200, headers = {}) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

/** Goes on until the client hangs up. */
export function sendForEver(response: ServerResponse, start = '') {
  response.write(start);
  // Only a write that fills the buffer is followed by a drain, and its size differs between Node's versions.
  const more = () => response.write('x '.repeat(response.writableHighWaterMark));
  response.on('drain', more);
  more();
}
