import {
  botRecordSource,
  botSource,
  leakDocumentSource,
  leakSource,
  type Source,
} from '@spillwatch/console-core';
import { storedSources, type Installation } from '../../installation';
import type { IndexedRecord } from '../../search/engine';
import { operatorAccess } from '../../search/SearchIndex';
import { allLeaks } from '../leaks/allLeaks';
import { leakFileSource } from '../leaks/leakFileSource';
import { createMentionTest, type MentionTest } from './createMentionTest';
import { eraseFromCopies } from './eraseFromCopies';
import { eraseFromFiles } from './eraseFromFiles';
import { eraseFromResults } from './eraseFromResults';
import { eraseFromWork } from './eraseFromWork';
import { finishRemoval } from './finishRemoval';
import { refreshBots } from './refreshBots';
import { Removal } from './Removal';
import { removeFiles } from './removeFiles';
import { removeWholeLeak } from './removeLeak';
import { withoutMentions } from './withoutMentions';

/** The fields of a record that hold the address. A file can be named after it, with an extension. */
function fieldsWith(source: Source, record: IndexedRecord, mentions: MentionTest): string[] {
  const fileName = source === leakFileSource ? 'name' : 'fileName';
  return Object.keys(record).filter((name) => {
    const value = record[name];
    if (typeof value !== 'string') return false;
    return mentions(value) || (name === fileName && mentions(value.replace(/\.\w+(?:\.gz)?$/, '')));
  });
}

/** Gives the ids of the leaks that went whole, because they are named after the address. */
async function eraseFromLeaks(removal: Removal, mentions: MentionTest): Promise<Set<unknown>> {
  const removed = new Set<unknown>();
  for (const leak of await allLeaks(removal.installation.index, operatorAccess)) {
    const fields = fieldsWith(leakSource, leak, mentions);
    if (fields.includes('name')) {
      await removeWholeLeak(removal, leak);
      removed.add(leak.id);
    } else if (fields.length > 0) {
      const rest = fields.map(
        (name) => [name, withoutMentions(String(leak[name]), mentions) || null] as const,
      );
      await removal.shorten(leakSource, leak, Object.fromEntries(rest));
    }
  }
  return removed;
}

/** Reads every record, since a search does not look into secrets or escapes. Gives the kept files that are left. */
async function eraseFromRecords(removal: Removal, mentions: MentionTest): Promise<IndexedRecord[]> {
  const { index } = removal.installation;
  const removedLeaks = await eraseFromLeaks(removal, mentions);
  const removedBots = new Set<unknown>();
  const keptFiles: IndexedRecord[] = [];

  // Bots come before their records, which go with them.
  for (const source of storedSources.filter((each) => each !== leakSource)) {
    const size = Object.values(source.fields).some(({ long }) => long) ? 100 : 5000;
    for await (const { records } of index.scan(source, { type: 'all' }, { size }, operatorAccess)) {
      const gone: IndexedRecord[] = [];
      for (const record of records.filter(({ leakId }) => !removedLeaks.has(leakId))) {
        const fields = fieldsWith(source, record, mentions);
        const isOnlyInText = source === leakDocumentSource && fields.join() === 'content';
        const content = isOnlyInText ? withoutMentions(String(record.content), mentions).trimEnd() : '';
        if (content !== '') await removal.shorten(source, record, { content });
        else if (fields.length > 0 || removedBots.has(record.botId)) gone.push(record);
        else if (source === leakFileSource && record.kept === 'true') keptFiles.push(record);
      }
      await (source === leakFileSource ? removeFiles(removal, gone) : removal.remove(source, gone));
      if (source === botSource) for (const { id } of gone) removedBots.add(id);
      if (source === botRecordSource && !removal.isDryRun)
        await refreshBots(index, new Set(gone.map(({ botId }) => String(botId))));
    }
  }
  return keptFiles;
}

/** Removes all that is about an e-mail address. `opaque` are the kept files in which it could still hide. */
export async function eraseAddress(
  installation: Installation,
  address: string,
  isDryRun: boolean,
): Promise<{ removal: Removal; opaque: IndexedRecord[] }> {
  const mentions = createMentionTest(address);
  const removal = new Removal(installation, isDryRun);
  await removal.begin();
  const opaque = await eraseFromFiles(removal, await eraseFromRecords(removal, mentions), mentions);
  await eraseFromCopies(removal, mentions);
  await eraseFromWork(removal, mentions);
  await eraseFromResults(removal, mentions);
  if (!isDryRun) await finishRemoval(installation);
  return { removal, opaque };
}
