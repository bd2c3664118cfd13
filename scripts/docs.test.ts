import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

test.each(['README.md', 'packages/console-widgets/README.md'])(
  '%s shows the embed that is type-checked and weighed',
  (path) => {
    expect(read(path)).toContain(read('examples/smallest.tsx'));
  },
);
