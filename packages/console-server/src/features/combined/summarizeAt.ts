import type { Access } from '../../search/access';
import { EVERY_VALUE, type Summary } from '../../search/engine';
import type { SearchIndex } from '../../search/SearchIndex';
import type { Snapshot } from '../../search/Snapshots';

/** Counts the matches, and with `by` each value of that field. Unlike an export's walk, it ends at the search deadline. */
export function summarizeAt(
  index: SearchIndex,
  { source, query, position }: Snapshot,
  access: Access,
  by?: string,
): Promise<Summary> {
  return index.summarize(source, query, { top: by, limit: EVERY_VALUE, until: String(position) }, access);
}
