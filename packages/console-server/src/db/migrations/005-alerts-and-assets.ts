import type { Kysely } from 'kysely';

export async function alertsAndAssets(_db: Kysely<unknown>): Promise<void> {}
