import { DocumentWriter } from '../import/documents/DocumentWriter';
import { importDocument } from '../import/documents/importDocument';
import { listFiles } from '../import/documents/listFiles';
import type { LeakFacts } from '../import/Importer';
import type { Installation } from '../installation';
import { listCounts, noteOn, NOTHING_STORED, sayOn } from './importReport';
import { counted } from './terminal';

interface DocumentsJob {
  readonly leak: LeakFacts & { readonly name: string };
  /** Null for a dry run. */
  readonly installation: Installation | null;
  readonly encoding?: string;
  readonly keepCardNumbers?: boolean;
}

/** Imports a file or a folder into a leak and reports on it. Gives false if anything could not be read, or nothing was there. */
export async function importDocuments(
  root: string,
  { leak, installation, ...options }: DocumentsJob,
): Promise<boolean> {
  const target = installation && {
    writer: new DocumentWriter(leak, { installation }),
    files: installation.files,
  };
  const totals = { files: 0, newFiles: 0, documents: 0, failures: 0 };
  function fail(path: string, failure: string): void {
    noteOn(`error: ${path}`, failure);
    totals.failures++;
  }

  for await (const entry of listFiles(root, installation?.folder)) {
    const { path } = entry;
    if ('skipped' in entry) noteOn(path, `Skipped, as ${entry.skipped}.`);
    else if ('failure' in entry) fail(path, entry.failure);
    else {
      const notice = (message: string): void => noteOn(path, message);
      const { parts, tags, isNew, failure } = await importDocument(path, entry.name, {
        ...options,
        target,
        notice,
      });
      if (failure) fail(path, failure);
      if (failure && parts === 0 && !isNew) continue;
      totals.files++;
      totals.newFiles += Number(isNew);
      totals.documents += parts;
      if (!target) sayOn(entry.name, [counted(parts, 'document'), ...[...tags].sort()].join(', '));
    }
  }
  await target?.writer.finish();

  const { files, newFiles, documents } = totals;
  if (files === 0 && totals.failures === 0) fail(root, 'The folder holds no file.');
  if (files > 0) {
    const outcome = (count: number, noun: string, added = 0): string =>
      counted(count, noun) + (target ? ` (${listCounts({ added, 'already known': count - added })})` : '');
    const found = `${outcome(files, 'file', newFiles)}, ${outcome(documents, 'document', target?.writer.added)}.`;
    sayOn(root, found + (target ? ` Leak: ${leak.name}` : NOTHING_STORED));
  }
  return totals.failures === 0;
}
