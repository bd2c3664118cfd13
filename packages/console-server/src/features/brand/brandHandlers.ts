import type { Brand } from '@spillwatch/console-core';
import { defaultClient } from '@spillwatch/console-core/server';
import type { Database } from '../../db/schema';
import type { Handlers } from '../../http/registerOperations';
import { partnerOfUser } from '../partners/partners';

export function brandHandlers(
  db: Database,
  { brand, profileImages }: { readonly brand: Brand; readonly profileImages: boolean },
): Handlers<'getRuntimeConfig' | 'getBrand'> {
  return {
    getRuntimeConfig: () => ({
      baseUrl: '',
      clientId: defaultClient.id,
      clientSecret: defaultClient.secret,
      newsFeedUrl: null,
      profileImages,
      brand: { ...brand },
    }),

    getBrand: async ({ caller }) => ({ ...((await partnerOfUser(db, caller.id))?.brand ?? brand) }),
  };
}
