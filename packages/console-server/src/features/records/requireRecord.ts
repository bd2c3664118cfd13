import type { Source } from '@spillwatch/console-core';
import { Refusal } from '../../Refusal';
import type { Access } from '../../search/access';
import type { IndexedRecord } from '../../search/engine';
import type { SearchIndex } from '../../search/SearchIndex';

/** A record outside the caller's scope does not exist for them. */
export async function requireRecord(
  index: SearchIndex,
  source: Source,
  id: string,
  access: Access,
): Promise<IndexedRecord> {
  const record = await index.get(source, id, access);
  if (!record) throw Refusal.notFound();
  return record;
}
