import { defineSource } from '@spillwatch/console-core';

/** The files that a leak was imported from. Importing one again does not count it twice. */
export const leakFileSource = defineSource({
  name: 'leak-file',
  code: 'LEAK_FILE',
  feature: 'LEAK',
  unrestricted: true,
  fields: {
    leakId: { kind: 'keyword', required: true },
    digest: { kind: 'keyword', required: true },
    name: { kind: 'text', required: true },
    size: { kind: 'number', required: true },
    /** What the file holds, separated by commas. */
    tags: { kind: 'keyword', required: true, updatable: true },
    /** `true` where the file store has its bytes. */
    kept: { kind: 'keyword', updatable: true },
  },
  key: ['leakId', 'name', 'digest'],
});
