import type { Kysely } from 'kysely';

export async function deliveries(_db: Kysely<unknown>): Promise<void> {}
