import cors from '@fastify/cors';
import formBody from '@fastify/formbody';
import helmet from '@fastify/helmet';
import { defaultBrand, type Brand } from '@spillwatch/console-core';
import { fastify, type FastifyInstance } from 'fastify';
import type { LiveEngine } from '../features/live/LiveEngine';
import { isPartnerOrigin } from '../features/partners/partners';
import type { Installation } from '../installation';
import { contentSecurityPolicy } from './contentSecurityPolicy';
import { registerApi } from './registerApi';
import { sendError } from './sendError';
import { serveApp } from './serveApp';

export interface ServerOptions {
  /** The built console. Without it, only the API is served. */
  readonly appFolder?: string;
  readonly brand: Brand;
  /** The origin at which others reach the server. Without it, each request's own is believed. */
  readonly publicUrl?: string;
  /** In seconds. */
  readonly tokenLifetime: number;
  /** How long exports and reports are kept, in seconds. */
  readonly exportLifetime: number;
  readonly reportLifetime: number;
  readonly highlightPrefix: string;
  /** Lets the console load the profile images of social posts from their own hosts. */
  readonly profileImages: boolean;
  /** The engines of live searches, given the one that searches imported records. Defaults to that one alone. */
  readonly liveEngines?: (index: LiveEngine) => readonly LiveEngine[];
  /** Origins, besides those of partners, whose pages may call the API. */
  readonly allowOrigin: readonly string[];
  /** Proxies whose X-Forwarded headers are believed. */
  readonly trustProxy: readonly string[];
}

export const serverDefaults: ServerOptions = {
  brand: defaultBrand,
  tokenLifetime: 12 * 60 * 60,
  exportLifetime: 7 * 24 * 60 * 60,
  reportLifetime: 90 * 24 * 60 * 60,
  highlightPrefix: 'hit',
  profileImages: true,
  allowOrigin: [],
  trustProxy: [],
};

export async function createServer(
  installation: Installation,
  options: ServerOptions,
): Promise<FastifyInstance> {
  const { db } = installation;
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
  await app.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: contentSecurityPolicy(options) },
    strictTransportSecurity: false,
  });
  const isAllowed = async (origin?: string) =>
    origin !== undefined && (options.allowOrigin.includes(origin) || (await isPartnerOrigin(db, origin)));
  await app.register(cors, {
    origin: isAllowed,
    methods: ['GET', 'HEAD', 'POST', 'PUT', 'DELETE'],
    maxAge: 600,
  });
  await app.register(formBody);

  registerApi(app, installation, options);
  await serveApp(app, options.appFolder);
  return app;
}
