import { maskCardNumbers } from '@spillwatch/console-core/server';
import { refreshLeak } from '../../features/leaks/refreshLeak';
import type { StoredFile } from '../../files/FileStore';
import type { IncomingRecord, Values, WriteResult } from '../../search/engine';
import type { Importer, LeakFacts, WriteContext } from '../Importer';
import { LeakRegister, type KnownLeak } from './LeakRegister';

export interface Origin {
  readonly fileName: string;
  readonly leak?: LeakFacts;
}

export interface Writer {
  /** Commits a batch of rows from `prepareRow`, with any leak, bot or actor that is new. */
  write(rows: readonly Values[]): Promise<WriteResult>;
  /** Lists the file, once it is read to its end, under each of its leaks. */
  addFile(file: StoredFile): Promise<void>;
  /** Brings the figures of its leaks up to date, and gives their names. */
  finish(): Promise<string[]>;
}

/** Turns the rows of one file into records. Every step can be repeated, so a killed import is simply run again. */
export function createWriter(importer: Importer, origin: Origin, context: WriteContext): Writer {
  const { source, risk, leakTags, store } = importer;
  const { installation, now } = context;
  const facts = origin.leak ?? {};
  const register = new LeakRegister(facts, context);
  const tags = new Map<KnownLeak, Set<string>>();
  const fileName = maskCardNumbers(origin.fileName);
  // "forum.csv" and "forum.csv.gz" are the same leak.
  const nameOfFile = fileName.replace(/\.gz$/i, '').replace(/(?<=.)\.[a-z]{1,6}$/i, '');

  async function toRecords(rows: readonly Values[]): Promise<IncomingRecord[]> {
    if (!leakTags) return rows.map((values) => ({ values, defaults: risk && { cvssScore: risk(values) } }));

    const records: IncomingRecord[] = [];
    for (const row of rows) {
      const name = String(facts.name ?? row.leakName ?? nameOfFile);
      const leak = register.leaks.get(name) ?? (await register.open(name, row));
      if (!tags.has(leak)) tags.set(leak, new Set());
      for (const tag of leakTags(row)) tags.get(leak)?.add(tag);
      records.push(register.recordOf(leak, row, risk?.(row) ?? null));
    }
    return records;
  }

  return {
    async write(rows) {
      const records = await toRecords(rows);
      return store ? store(records, context) : installation.index.write(source, records, now);
    },

    async addFile({ size, digest }) {
      for (const [leak, found] of tags)
        await register.addFile(leak, { size, digest, name: fileName, tags: found });
    },

    async finish() {
      for (const { id } of register.leaks.values()) await refreshLeak(installation, id);
      return [...register.leaks.keys()];
    },
  };
}
