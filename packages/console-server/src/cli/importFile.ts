import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { accountSource } from '@spillwatch/console-core';
import { createAccountWriter, type LeakFacts } from '../import/createAccountWriter';
import { importColumns } from '../import/importColumns';
import { readFile } from '../import/reading/readFile';
import { UnreadableFile, type ReadOptions } from '../import/reading/types';
import type { SearchIndex } from '../search/SearchIndex';
import { createProgress, previewRows, reportBadRows } from './importReport';
import { counted, note, say } from './terminal';

export interface ImportJob extends Omit<ReadOptions, 'columns'> {
  readonly leak: LeakFacts;
  /** Null for a dry run. */
  readonly index: SearchIndex | null;
}

/** Imports one file and reports on it. Gives false if it could not be read to its end, or had no good row. */
export async function importFile(file: string, { leak, index, ...options }: ImportJob): Promise<boolean> {
  const writer = index && createAccountWriter(index, basename(file), leak);
  const showProgress = createProgress(file, statSync(file, { throwIfNoEntry: false })?.size ?? 0);
  const totals = { good: 0, bad: 0, added: 0, updated: 0 };
  let leaks: string[] = [];
  let failure: string | null = null;
  // A column that a flag overrides must not cost a row, or the file.
  const map = {
    ...(leak.publishDate && { leakPublishDate: 'none' }),
    ...(leak.discoverDate && { leakDiscoverDate: 'none' }),
    ...options.map,
  };

  try {
    for await (const event of readFile(file, { ...options, map, columns: importColumns(accountSource) })) {
      if (event.type === 'notice') note(`${file}: ${event.message}`);
      else if (event.type === 'end') leaks = (await writer?.finish(event)) ?? [];
      else {
        if (!writer && totals.good === 0 && event.rows.length > 0) previewRows(accountSource, event.rows);
        const written = await writer?.write(event.rows.map((row) => row.values));
        totals.good += event.rows.length;
        totals.bad += event.bad.length;
        totals.added += written?.added ?? 0;
        totals.updated += written?.updated ?? 0;
        reportBadRows(file, event.bad);
        showProgress(totals.good + totals.bad, event.bytesRead);
      }
    }
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    failure = error.message;
  }

  const { good, bad, added, updated } = totals;
  if (good + bad > 0) {
    const outcome = writer
      ? [
          [added, 'added'],
          [updated, 'updated'],
          [good - added - updated, 'already known'],
        ]
      : [[good, 'good']];
    const counts = [...outcome, [bad, 'bad']].map(
      ([count, what]) => `${count?.toLocaleString('en')} ${what}`,
    );
    const into =
      leaks.length === 1
        ? ` Leak: ${leaks[0]}`
        : leaks.length > 1
          ? ` In ${counted(leaks.length, 'leak')}.`
          : '';
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
    say(
      `${file}: ${counted(good + bad, 'row')}: ${counts.join(', ')}.${writer ? into : ' Dry run: nothing was stored.'}`,
    );
  }
  if (good === 0) failure ??= 'No row could be imported.';
  if (failure) note(`error: ${file}: ${failure}`);
  return failure === null;
}
