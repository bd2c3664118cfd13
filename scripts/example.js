// `npm run example NAME`: installs an example against the packed libraries, and runs it against the demo server.

import { join } from 'node:path';
import { examples, isExample } from './examples/catalogue.js';
import { startDemoFor } from './examples/demo.js';
import { start } from './examples/processes.js';
import { install, packLibraries, tarballOf } from './examples/tarballs.js';
import { temporaryFolder } from './examples/temporaryFolder.js';
import { ensureBuilt } from './lib/ensureBuilt.js';
import { ensureInstalled } from './lib/ensureInstalled.js';
import { fail, root } from './lib/run.js';

const [name = '', ...args] = process.argv.slice(2);
if (!isExample(name)) {
  const choices = Object.keys(examples).map((choice) => `  npm run example ${choice}`);
  fail([`${name ? `There is no example "${name}". ` : ''}Choose one:`, ...choices].join('\n'));
}
const { libraries, isSite } = examples[name];
const project = join(root, 'examples', name);

ensureInstalled();
ensureBuilt('product', 'core', 'widgets');
const folder = temporaryFolder();

try {
  process.stderr.write(`Installing examples/${name}, and starting the demo server.\n`);
  await packLibraries(folder);
  await install(
    project,
    libraries.map((library) => tarballOf(folder, library)),
  );
  const demo = await startDemoFor(project, folder);
  void demo.server.ended.then(({ output }) => fail(`The demo server has stopped:\n${output}`));

  const env = { PORT: process.env.PORT ?? '0', ...demo.env };
  const example = start(['npm', 'start', '--silent', '--', ...args], { cwd: project, env, echo: true });
  if (isSite) {
    const address = await example.address();
    await demo.allowOrigin(address);
    process.stdout.write(`\nOpen ${address}\nIts API is the demo at ${demo.url}\nCtrl+C stops both.\n`);
  }
  process.exit((await example.ended).code ?? 1);
} catch (error) {
  fail(error instanceof Error ? error.message : String(error));
}
