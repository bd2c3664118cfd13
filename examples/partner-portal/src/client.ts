import { createClient } from '@spillwatch/console-core';
import { callPortal } from './callPortal';

export const client = createClient({
  baseUrl: import.meta.env.SPILLWATCH_URL,
  getToken: () => callPortal<string>('/token', { method: 'POST' }),
});
