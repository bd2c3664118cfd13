import { defineSource, type DetailOf } from '../defineSource';
import { readNumber, readObject, readText, readTexts, type RawObject } from '../values';

/** What a leak holds. */
export interface LeakContents {
  /** In bytes. */
  readonly size: number | null;
  /** Null, like `size`, where the user may not see files. */
  readonly numberOfFiles: number | null;
  /** Of every source, as far as the user may see them. */
  readonly numberOfRecords: number | null;
  /** Those that the user may see. */
  readonly numberOfAccounts: number | null;
  /** The kinds of data in it, such as `password`. */
  readonly tags: readonly string[];
  /** Largest first. */
  readonly websites: readonly { readonly website: string; readonly count: number }[];
}

function readContents(answer: RawObject): LeakContents {
  return {
    size: readNumber(answer.size),
    numberOfFiles: readNumber(answer.numberOfFiles),
    numberOfRecords: readNumber(answer.numberOfRecords),
    numberOfAccounts: readNumber(answer.numberOfAccounts),
    tags: readTexts(readText(answer.tags)?.split(/\s*,\s*/) ?? answer.tags),
    websites: Object.entries(readObject(answer.websites))
      .map(([website, count]) => ({ website, count: readNumber(count) ?? 0 }))
      .sort((a, b) => b.count - a.count),
  };
}

/** Leaks: the named collections that other records belong to. */
export const leakSource = /* @__PURE__ */ defineSource({
  name: 'leak',
  code: 'LEAK',
  feature: 'LEAK',
  fields: {
    name: { kind: 'text', required: true, default: true },
    description: { kind: 'text', updatable: true },
    publishDate: { kind: 'date', updatable: true },
    discoverDate: { kind: 'date', updatable: true },
  },
  key: ['name'],
  detail: { api: '/leak/{id}', screen: '/leak/{id}', readExtra: readContents },
});

/** One leak, with what it holds. */
export type Leak = DetailOf<typeof leakSource>;
