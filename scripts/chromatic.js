// Builds the stories and uploads them for visual review. Arguments go to Chromatic.

import { fail, run } from './lib/run.js';

if (!process.env.CHROMATIC_PROJECT_TOKEN) {
  fail(
    'Chromatic needs the token of your project at chromatic.com. Nothing was built or uploaded.\n' +
      '  CHROMATIC_PROJECT_TOKEN=... npm run chromatic\n' +
      'To look at the stories without it: npm run storybook',
  );
}

if (!run('node', ['scripts/storybook.js', 'build'])) fail('Nothing was uploaded.');
if (!run('chromatic', process.argv.slice(2))) fail('Chromatic failed.');
