import type { IndexedRecord } from '../../search/engine';
import { leakFileSource } from '../leaks/leakFileSource';
import type { MentionTest } from './createMentionTest';
import { examineFile } from './examineFile';
import type { Removal } from './Removal';
import { removeDownloadsOf, removeFiles } from './removeFiles';

/** Takes an address's lines out of kept files. Gives those files that are not text and show no trace of it. */
export async function eraseFromFiles(
  removal: Removal,
  kept: readonly IndexedRecord[],
  mentions: MentionTest,
): Promise<IndexedRecord[]> {
  const { files } = removal.installation;
  const byDigest = new Map<string, IndexedRecord[]>();
  for (const file of kept)
    byDigest.set(String(file.digest), [...(byDigest.get(String(file.digest)) ?? []), file]);

  const opaque: IndexedRecord[] = [];
  for (const [digest, records] of byDigest) {
    if ((await files.sizeOf(digest)) === null) continue;
    const { holdsAddress, rest } = await examineFile(files, digest, mentions);
    if (!holdsAddress) opaque.push(...(rest ? [] : records));
    else if (!rest) await removeFiles(removal, records);
    else {
      await removeDownloadsOf(removal, records);
      const shorter = removal.isDryRun ? {} : await files.put(rest());
      for (const record of records) await removal.shorten(leakFileSource, record, { ...shorter });
      if (!removal.isDryRun) await files.remove(digest);
    }
  }
  return opaque;
}
