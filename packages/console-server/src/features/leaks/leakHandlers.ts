import { accountSource, leakSource, type QueryNode } from '@spillwatch/console-core';
import type { Handlers } from '../../http/registerOperations';
import type { SearchIndex } from '../../search/SearchIndex';
import { detailHandler } from '../records/recordHandlers';
import { leakFileSource } from './leakFileSource';

export function leakHandlers(index: SearchIndex): Handlers<'getLeak'> {
  const getRecord = detailHandler(index, leakSource);
  return {
    // The figures are counted from the records that the caller may see, so they agree with a search.
    async getLeak(call) {
      const leak = await getRecord(call);
      const ofLeak: QueryNode = { type: 'term', field: 'leakId', text: call.input.id };
      const { access } = call.caller;
      // A file cannot be shown in part, so it is closed to anyone who may not see all that is in it.
      const seesFiles = access.domains === null && access.secrets;
      const [accounts, files] = await Promise.all([
        index.summarize(accountSource, ofLeak, { top: 'website' }, access),
        seesFiles ? index.summarize(leakFileSource, ofLeak, { sum: 'size', top: 'tags' }, access) : null,
      ]);
      return {
        ...leak,
        size: files?.sum ?? null,
        numberOfFiles: files?.count ?? null,
        numberOfRecords: accounts.count,
        numberOfAccounts: accounts.count,
        tags: [...new Set(files?.top.flatMap(({ value }) => value.split(',')))].sort(),
        websites: Object.fromEntries(accounts.top.map(({ value, count }) => [value, count])),
      };
    },
  };
}
