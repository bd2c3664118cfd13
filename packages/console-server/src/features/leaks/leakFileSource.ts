import { defineSource } from '@spillwatch/console-core';

/** The files that a leak was imported from. Keyed by content, so importing one again does not count it twice. */
export const leakFileSource = defineSource({
  name: 'leak-file',
  code: 'LEAK_FILE',
  feature: 'LEAK',
  fields: {
    leakId: { kind: 'keyword', required: true },
    digest: { kind: 'keyword', required: true },
    name: { kind: 'text', required: true },
    size: { kind: 'number', required: true },
    /** What the file holds, separated by commas. */
    tags: { kind: 'keyword', required: true },
  },
  key: ['leakId', 'digest'],
});
