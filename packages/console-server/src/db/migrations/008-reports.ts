import type { Kysely } from 'kysely';

export async function reports(_db: Kysely<unknown>): Promise<void> {}
