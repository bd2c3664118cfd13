// Holds the committed API reports against the built packages. With --write, it updates them.

import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { ensureBuilt } from './lib/ensureBuilt.js';
import { apiReportsOf, libraries, privateEntries } from './lib/libraries.js';
import { fail, root } from './lib/run.js';

ensureBuilt('core', 'widgets');

const problems = Object.entries(libraries).flatMap(([name, entries]) =>
  entries
    .filter((entry) => !privateEntries.includes(entry))
    .flatMap((entry) => {
      const built = join(apiReportsOf(name), `${entry}.api.md`);
      const committed = join(root, 'packages', `console-${name}`, 'api', `${entry}.api.md`);
      if (process.argv.includes('--write')) {
        mkdirSync(dirname(committed), { recursive: true });
        copyFileSync(built, committed);
      }
      const report = readFileSync(built, 'utf8');
      const undocumented = Array.from(
        report.matchAll(/\(undocumented\)\n *(.*)/g),
        ([, line]) => `No TSDoc: ${line}`,
      );
      const isCurrent = existsSync(committed) && readFileSync(committed, 'utf8') === report;
      return isCurrent
        ? undocumented
        : [
            ...undocumented,
            `${relative(root, committed)} is out of date. Run "npm run api" and review the change.`,
          ];
    }),
);
if (problems.length > 0) fail(problems.join('\n'));
