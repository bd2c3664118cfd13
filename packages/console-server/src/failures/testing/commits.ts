import { onTestFinished } from 'vitest';
import { runCommand, startCommand } from '../../testing/command';
import { asSoonAs, hasEnded, kill } from './processes';
import type { Site } from './site';

export const commitsOf = (site: Site) => Number(site.ask('index', 'SELECT total(number) FROM revision'));

export async function runImport({ folder }: Site, args: string[]) {
  const { code, stderr } = await runCommand(['import', ...args, '--data', folder]);
  if (code !== 0) throw new Error(stderr);
}

/**
 * Kills an import once the index has had so many commits, or earlier if `isDue` says so. A trigger holds up the next
 * commit for ever, so the import gets no further, however late this process looks.
 */
export async function killImportAt(site: Site, args: string[], commits: number, isDue = () => false) {
  site.run(
    'index',
    `CREATE TRIGGER brake BEFORE UPDATE ON revision WHEN new.number > ${commits} BEGIN
      SELECT count(*) FROM (WITH RECURSIVE endless AS (SELECT 1 UNION ALL SELECT 1 FROM endless) SELECT * FROM endless);
    END`,
  );
  const importer = startCommand(['import', ...args, '--data', site.folder]);
  onTestFinished(() => void importer.child.kill('SIGKILL'));
  await asSoonAs(() => commitsOf(site) >= commits || isDue() || hasEnded(importer.child));
  await kill(importer);
  site.run('index', 'DROP TRIGGER brake');
  if (importer.child.signalCode !== 'SIGKILL')
    throw new Error(`The import ended before its kill: ${importer.output.stderr}`);
}
