import { accountSource, leakSource } from '@spillwatch/console-core';
import { leakFileSource } from '../features/leaks/leakFileSource';
import type { IncomingRecord, Values, WriteResult } from '../search/engine';
import { operatorAccess, type SearchIndex } from '../search/SearchIndex';
import { derivedScores, exposureOf } from './accountRisk';

/** What the operator says about a file's leak. It wins over the file's own columns. */
export interface LeakFacts {
  readonly name?: string;
  readonly description?: string;
  readonly publishDate?: string;
  readonly discoverDate?: string;
}

export interface AccountWriter {
  /** Commits a batch of rows, with any leak that is new. */
  write(rows: readonly Values[]): Promise<WriteResult>;
  /** Records the file under each of its leaks, and gives their names. */
  finish(file: { readonly size: number; readonly digest: string }): Promise<string[]>;
}

interface KnownLeak {
  readonly id: string;
  /** The dates of its accounts that have none of their own. */
  readonly dates: Values;
  readonly tags: Set<string>;
}

/** Turns the rows of one file into accounts. Every step can be repeated, so a killed import is simply run again. */
export function createAccountWriter(
  index: SearchIndex,
  fileName: string,
  facts: LeakFacts,
  now?: Date,
): AccountWriter {
  const leaks = new Map<string, KnownLeak>();
  // "forum.csv" and "forum.csv.gz" are the same leak.
  const nameOfFile = fileName.replace(/\.gz$/i, '').replace(/(?<=.)\.[a-z]{1,6}$/i, '');

  async function addLeak(name: string, row: Values): Promise<KnownLeak> {
    const { description = null, publishDate = null, discoverDate = null } = facts;
    const defaults = { publishDate: row.leakPublishDate ?? null, discoverDate: row.leakDiscoverDate ?? null };
    const { added } = await index.write(
      leakSource,
      [{ values: { name, description, publishDate, discoverDate }, defaults }],
      now,
    );

    const id = index.idOf(leakSource, { name });
    const stored = added > 0 ? null : await index.get(leakSource, id, operatorAccess);
    const dates = {
      leakPublishDate: stored?.publishDate ?? null,
      leakDiscoverDate: stored?.discoverDate ?? null,
    };
    const leak = { id, dates, tags: new Set(['account']) };
    leaks.set(name, leak);
    return leak;
  }

  return {
    async write(rows) {
      const records: IncomingRecord[] = [];
      for (const row of rows) {
        const leakName = String(facts.name ?? row.leakName ?? nameOfFile);
        const leak = leaks.get(leakName) ?? (await addLeak(leakName, row));
        const exposure = exposureOf(typeof row.password === 'string' ? row.password : null);
        if (exposure !== 'login') leak.tags.add(exposure);
        records.push({
          values: {
            ...row,
            leakId: leak.id,
            leakName,
            leakPublishDate: facts.publishDate ?? row.leakPublishDate ?? null,
            leakDiscoverDate: facts.discoverDate ?? row.leakDiscoverDate ?? null,
          },
          defaults: { ...leak.dates, cvssScore: derivedScores[exposure] },
        });
      }
      return index.write(accountSource, records, now);
    },

    async finish({ size, digest }) {
      const files = Array.from(leaks.values(), ({ id, tags }) => ({
        values: { leakId: id, digest, name: fileName, size, tags: [...tags].sort().join(',') },
      }));
      await index.write(leakFileSource, files, now);
      return [...leaks.keys()];
    },
  };
}
