import { accountSource, leakDistinctSource, leakDocumentSource, leakSource } from '@spillwatch/console-core';
import { splitTags } from '@spillwatch/console-core/internal';
import { term } from '@spillwatch/console-core/server';
import { pageOfAll } from '../../http/paging';
import type { Handlers } from '../../http/registerOperations';
import type { Installation } from '../../installation';
import { isRestricted, type Access } from '../../search/access';
import { recordsWithIds } from '../../search/lookups';
import { WATCHED } from '../../search/watchedTerm';
import { readRecordPaging, type Presenter } from '../records/createPresenter';
import { distinctRow, isNamedBy } from '../records/leakRows';
import { readQuery } from '../records/readQuery';
import { requireRecord } from '../records/requireRecord';
import { allLeaks } from './allLeaks';
import { countByLeak, figuresFor } from './figuresFor';
import { sharesOf } from './similarity';

const SIMILAR_LEAKS = 20;

export function leakHandlers(
  { db, index }: Installation,
  present: Presenter,
): Handlers<'listLeaks' | 'getLeak' | 'searchDistinctLeaks'> {
  async function similarTo(leakId: string, access: Access) {
    const shares = isRestricted(access) ? [] : ((await sharesOf(db, leakId, SIMILAR_LEAKS)) ?? []);
    const leaks = await recordsWithIds(
      index,
      leakSource,
      shares.map(({ id }) => id),
      access,
    );
    return shares.flatMap((share) => {
      const leak = leaks.find(({ id }) => id === share.id);
      return leak ? { ...share, name: String(leak.name) } : [];
    });
  }

  return {
    async listLeaks({ input, caller }) {
      const paging = readRecordPaging(leakSource, input);
      const [leaks, withFigures] = await Promise.all([
        allLeaks(index, caller.access, input.watched && WATCHED),
        figuresFor(index, { type: 'all' }, caller.access),
      ]);
      const named = leaks.filter(isNamedBy(input.name));
      return present.page(leakSource, pageOfAll(named.map(withFigures), paging), caller);
    },

    async getLeak({ input, caller }) {
      const leak = await requireRecord(index, leakSource, input.id, caller.access);
      const ofLeak = term('leakId', input.id);
      const [withFigures, { top }, similarLeaks] = await Promise.all([
        figuresFor(index, ofLeak, caller.access),
        index.summarize(accountSource, ofLeak, { top: 'website' }, caller.access),
        similarTo(String(leak.id), caller.access),
      ]);
      return {
        ...(await present.record(leakSource, withFigures(leak), caller)),
        tags: splitTags(String(leak.tags ?? '')),
        websites: Object.fromEntries(top.map(({ value, count }) => [value, count])),
        similarLeaks,
      };
    },

    async searchDistinctLeaks({ input, caller }) {
      const query = readQuery(leakDistinctSource, input.query);
      const paging = readRecordPaging(leakDistinctSource, input);
      const counts = await countByLeak(index, leakDocumentSource, query, caller.access);
      const rows = (await recordsWithIds(index, leakSource, counts.keys(), caller.access)).map((leak) =>
        distinctRow(leak, counts),
      );
      return present.page(leakDistinctSource, pageOfAll(rows, paging), caller, {
        query,
        highlight: input.highlight,
      });
    },
  };
}
