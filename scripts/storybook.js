// Serves the stories with hot reload or, given `build`, writes them to stories/dist. Other arguments go to Storybook.

import { ensureInstalled } from './lib/ensureInstalled.js';
import { fail, run } from './lib/run.js';

const args = process.argv.slice(2);
const command =
  args[0] === 'build'
    ? ['build', '--output-dir=stories/dist', ...args.slice(1)]
    : [
        'dev',
        '--host=127.0.0.1',
        `--port=${process.env.PORT ?? 6006}`,
        '--no-open',
        '--no-version-updates',
        ...args,
      ];

ensureInstalled();
if (!run('storybook', [...command, '--config-dir=stories/.storybook', '--disable-telemetry'])) {
  fail('Storybook failed.');
}
