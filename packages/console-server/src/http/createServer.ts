import cors from '@fastify/cors';
import formBody from '@fastify/formbody';
import helmet from '@fastify/helmet';
import { accountSource } from '@spillwatch/console-core';
import { fastify, type FastifyInstance } from 'fastify';
import { authHandlers } from '../auth/authHandlers';
import { leakHandlers } from '../features/leaks/leakHandlers';
import { detailHandler, searchHandler } from '../features/records/recordHandlers';
import { referenceHandlers } from '../features/reference/referenceHandlers';
import { systemHandlers } from '../features/system/systemHandlers';
import type { Installation } from '../installation';
import { registerOperations } from './registerOperations';
import { sendError } from './sendError';
import { serveApp } from './serveApp';

export interface ServerOptions {
  /** The built console. Without it, only the API is served. */
  readonly appFolder?: string;
  /** In seconds. */
  readonly tokenLifetime: number;
  readonly highlightPrefix: string;
  /** Origins, other than the server's own, whose pages may call the API. */
  readonly allowOrigin: readonly string[];
  /** Proxies whose X-Forwarded headers are believed. */
  readonly trustProxy: readonly string[];
}

export const serverDefaults: ServerOptions = {
  tokenLifetime: 12 * 60 * 60,
  highlightPrefix: 'hit',
  allowOrigin: [],
  trustProxy: [],
};

const contentSecurityPolicy = {
  useDefaults: false,
  directives: {
    'default-src': ["'none'"],
    'script-src': ["'self'"],
    'style-src': ["'self'"],
    'font-src': ["'self'"],
    'img-src': ["'self'", 'data:'],
    'connect-src': ["'self'"],
    'base-uri': ["'none'"],
    'form-action': ["'self'"],
    'frame-ancestors': ["'none'"],
  },
};

export async function createServer(
  installation: Installation,
  options: ServerOptions,
): Promise<FastifyInstance> {
  const { db, index } = installation;
  const app = fastify({
    // Requests are logged at "info", with their URLs, which hold queries.
    logger: { level: 'warn', stream: process.stderr },
    trustProxy: options.trustProxy.length > 0 && [...options.trustProxy],
    // The longest query, at nine bytes for a percent-encoded character.
    http: { maxHeaderSize: 128 * 1024 },
    frameworkErrors: sendError,
  });
  app.setErrorHandler(sendError);

  // HSTS is left to whatever terminates TLS.
  await app.register(helmet, { contentSecurityPolicy, strictTransportSecurity: false });
  if (options.allowOrigin.length > 0)
    await app.register(cors, { origin: [...options.allowOrigin], maxAge: 600 });
  await app.register(formBody);

  registerOperations(app, db, {
    ...authHandlers(db, options.tokenLifetime),
    searchAccounts: searchHandler(index, accountSource, options.highlightPrefix),
    getAccount: detailHandler(index, accountSource),
    ...leakHandlers(index),
    ...referenceHandlers(),
    ...systemHandlers(installation),
  });
  await serveApp(app, options.appFolder);
  return app;
}
