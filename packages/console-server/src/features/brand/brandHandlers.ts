import { listNews } from '@spillwatch/console-core';
import { defaultClient } from '@spillwatch/console-core/server';
import type { Database } from '../../db/schema';
import type { ServerOptions } from '../../http/serverOptions';
import type { Handlers } from '../../http/registerOperations';
import { hasNews } from '../news/newsHandlers';
import { partnerOfUser } from '../partners/partners';

export function brandHandlers(
  db: Database,
  { brand, profileImages, newsFeed }: ServerOptions,
): Handlers<'getRuntimeConfig' | 'getBrand'> {
  return {
    getRuntimeConfig: async () => ({
      baseUrl: '',
      clientId: defaultClient.id,
      clientSecret: defaultClient.secret,
      newsFeedUrl: (await hasNews(db, { newsFeed })) ? listNews.path : null,
      profileImages,
      brand: { ...brand },
    }),

    getBrand: async ({ caller }) => ({ ...((await partnerOfUser(db, caller.id))?.brand ?? brand) }),
  };
}
