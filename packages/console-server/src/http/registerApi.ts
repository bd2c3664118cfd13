import type { FastifyInstance } from 'fastify';
import { authHandlers } from '../auth/authHandlers';
import { brandHandlers } from '../features/brand/brandHandlers';
import { downloadHandlers } from '../features/downloads/downloadHandlers';
import { downloadJob } from '../features/downloads/downloadJob';
import { FAVORITE_BODY_LIMIT } from '../features/favorites/checkFavorite';
import { favoriteHandlers } from '../features/favorites/favoriteHandlers';
import { leakHandlers } from '../features/leaks/leakHandlers';
import { indexEngine } from '../features/live/indexEngine';
import { liveHandlers } from '../features/live/liveHandlers';
import { liveSearchJob } from '../features/live/liveSearchJob';
import { createPresenter } from '../features/records/createPresenter';
import { recordHandlers } from '../features/records/recordHandlers';
import { referenceHandlers } from '../features/reference/referenceHandlers';
import { relatedHandlers } from '../features/related/relatedHandlers';
import { systemHandlers } from '../features/system/systemHandlers';
import type { Installation } from '../installation';
import { createJobRunner } from '../jobs/createJobRunner';
import type { ServerOptions } from './createServer';
import { registerOperations, type Handlers } from './registerOperations';

/** Puts the features together. Their jobs run for as long as the server listens. */
export function registerApi(app: FastifyInstance, installation: Installation, options: ServerOptions): void {
  const { db, index, files } = installation;
  const log = (error: unknown) => app.log.error({ err: error }, 'A job failed');
  const present = createPresenter(db, options.highlightPrefix);
  const engines = options.liveEngines?.(indexEngine(index)) ?? [indexEngine(index)];

  const liveSearch = liveSearchJob(installation, engines, log);
  const download = downloadJob(files);
  const jobs = createJobRunner(db, [liveSearch, download], log);
  app.addHook('onListen', async () => jobs.start());
  app.addHook('onClose', () => jobs.stop());

  const handlers: Handlers = {
    ...authHandlers(db, options),
    ...brandHandlers(db, options),
    ...recordHandlers(index, present),
    ...leakHandlers(installation, present),
    ...relatedHandlers(index),
    ...favoriteHandlers(installation),
    ...liveHandlers({ db, jobs, kind: liveSearch, engines, present }),
    ...downloadHandlers(installation, jobs, download),
    ...referenceHandlers(),
    ...systemHandlers(installation),
  };
  registerOperations(app, db, handlers, { createFavorite: FAVORITE_BODY_LIMIT });
}
