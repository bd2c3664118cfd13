import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { examples, type ExampleName } from '../../scripts/examples/catalogue.js';
import { startDemoFor } from '../../scripts/examples/demo.js';
import { start } from '../../scripts/examples/processes.js';
import { install, tarballOf } from '../../scripts/examples/tarballs.js';
import { root } from '../../scripts/lib/run.js';

const scratch = process.env.PACKAGE_TEST_FOLDER ?? '';
if (!scratch) throw new Error('Run these tests with `npm run test:packages`, which packs the libraries.');

export const REACT_18 = ['react@18', 'react-dom@18', '@types/react@18', '@types/react-dom@18'];

export const tarball = (library: string) => tarballOf(scratch, library);

export const newFolder = () => mkdtempSync(join(scratch, 'project-'));

export function newProject(manifest: object) {
  const folder = newFolder();
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module', ...manifest }));
  return folder;
}

/** Leaves out what git ignores, such as an installation that `npm run example` has made. */
function copyExample(name: string) {
  const cwd = join(root, 'examples');
  const folder = newFolder();
  const list = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', name, 'sign-in'];
  for (const file of execFileSync('git', list, { cwd, encoding: 'utf8' }).split('\0')) {
    if (file && existsSync(join(cwd, file))) cpSync(join(cwd, file), join(folder, file));
  }
  return join(folder, name);
}

/** A copy of an example outside the checkout, installed from the tarballs, with a demo server of its own. */
export async function installExample(name: ExampleName, versions: string[] = []) {
  const cwd = copyExample(name);
  await install(cwd, [...examples[name].libraries.map(tarball), ...versions]);
  const demo = await startDemoFor(cwd, newFolder());
  const started = [demo.server];

  function run(commandLine: string[], env: Record<string, string> = {}) {
    const program = start(commandLine, { cwd, env: { ...demo.env, PORT: '0', ...env } });
    started.push(program);
    return program;
  }

  return {
    demo,
    folder: cwd,
    run,
    /** Starts the site, and gives its address. */
    async serve(commandLine = ['npm', 'start'], env?: Record<string, string>) {
      const address = await run(commandLine, env).address();
      await demo.allowOrigin(address);
      return address;
    },
    stop: () => Promise.all(started.map((program) => program.stop())),
  };
}

export type Example = Awaited<ReturnType<typeof installExample>>;
