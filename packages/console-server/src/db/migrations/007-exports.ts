import type { Kysely } from 'kysely';

export async function exportFiles(_db: Kysely<unknown>): Promise<void> {}
