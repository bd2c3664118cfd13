import { randomUUID } from 'node:crypto';
import { leakSource, type Source } from '@spillwatch/console-core';
import { setSetting } from '../../db/settings';
import type { Installation } from '../../installation';
import type { Change, IndexedRecord } from '../../search/engine';
import { chunksOf } from '../../search/lookups';
import { eraseAlertsOfRecords } from '../alerts/eraseAlerts';
import { leakFileSource } from '../leaks/leakFileSource';

interface Counts {
  removed: number;
  /** Those that lost only some of their lines. */
  shortened: number;
}

/** The rows that are copies of records. */
type CopyTable =
  | 'favorites'
  | 'jobs'
  | 'alert_events'
  | 'alert_jobs'
  | 'assets'
  | 'asset_groups'
  | 'alert_notes'
  | 'saved_searches';

/** Counts what goes, and unless it is a dry run, makes it go. `finishRemoval` must follow. */
export class Removal {
  /** By the name of a source, or of a kind of copy. */
  readonly counts = new Map<string, Counts>();
  /** Of the records that went or changed. A leak that went stands for all that was in it. */
  readonly erasedIds = new Set<string>();
  private readonly seen = new Set<string>();

  constructor(
    readonly installation: Installation,
    readonly isDryRun: boolean,
  ) {}

  count(name: string, outcome: keyof Counts, amount: number): void {
    if (amount === 0) return;
    const counts = this.counts.get(name) ?? { removed: 0, shortened: 0 };
    this.counts.set(name, { ...counts, [outcome]: counts[outcome] + amount });
  }

  /** The records need their `id`, and their `leakId` where they have one. */
  async remove(source: Source, records: readonly IndexedRecord[]): Promise<void> {
    this.count(source.name, 'removed', records.length);
    await this.eraseCopiesOf(records);
    const ids = await this.prepare(source, records);
    if (this.isDryRun || ids.length === 0) return;
    await this.installation.index.remove(source, ids);
    // An alert job that read them in time has either reported by now, or will see this and read again.
    await setSetting(this.installation.db, 'removed', randomUUID());
    await eraseAlertsOfRecords(this, ids);
  }

  async shorten(source: Source, record: IndexedRecord, values: Change['values']): Promise<void> {
    this.count(source.name, 'shortened', 1);
    // A leak's id would take the copies of everything in it. Those of its own text are found by the address.
    if (source !== leakSource) await this.eraseCopiesOf([record]);
    await this.prepare(source, [record]);
    if (!this.isDryRun) await this.installation.index.update(source, [{ id: String(record.id), values }]);
  }

  /** A copy can be found in more than one way, and is counted once. */
  async removeCopies(name: string, table: CopyTable, ids: readonly string[]): Promise<void> {
    const fresh = ids.filter((id) => !this.seen.has(id));
    for (const id of fresh) this.seen.add(id);
    this.count(name, 'removed', fresh.length);
    if (this.isDryRun) return;
    for (const some of chunksOf(fresh, 1000))
      await this.installation.db.deleteFrom(table).where('id', 'in', some).execute();
  }

  /** Of a copy, which in a dry run is still there. */
  hasRemoved(id: string): boolean {
    return this.seen.has(id);
  }

  /** Notes that bytes are about to be freed, so that a removal that is cut short is finished by the next. */
  async begin(): Promise<void> {
    if (!this.isDryRun) await setSetting(this.installation.db, 'removing', new Date().toISOString());
  }

  /** Removes the alerts about records, and notes them for `eraseFromResults`, also across an interruption. */
  async eraseCopiesOf(records: readonly IndexedRecord[]): Promise<void> {
    const uncovered = records.filter(({ leakId }) => !this.erasedIds.has(String(leakId)));
    for (const ids of chunksOf(
      uncovered.map(({ id }) => String(id)),
      1000,
    )) {
      for (const id of ids) this.erasedIds.add(id);
      await eraseAlertsOfRecords(this, ids);
      if (this.isDryRun) continue;
      await this.installation.db
        .insertInto('erased_records')
        .values(ids.map((id) => ({ id })))
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
  }

  /** Removes the favorites of records that go or change, and marks their leaks. Gives their ids. */
  private async prepare(source: Source, records: readonly IndexedRecord[]): Promise<string[]> {
    const { db } = this.installation;
    const ids = records.map(({ id }) => String(id));
    if (ids.length === 0) return ids;

    if (source !== leakFileSource) {
      const favorites = await db.selectFrom('favorites').select('id').where('ref_id', 'in', ids).execute();
      await this.removeCopies(
        'favorite',
        'favorites',
        favorites.map(({ id }) => id),
      );
    }
    const leakIds = new Set(
      source === leakSource ? ids : records.flatMap(({ leakId }) => (leakId ? String(leakId) : [])),
    );
    if (!this.isDryRun && leakIds.size > 0) {
      const rows = Array.from(leakIds, (id) => ({ leak_id: id }));
      await db
        .insertInto('stale_leaks')
        .values(rows)
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    return ids;
  }
}
