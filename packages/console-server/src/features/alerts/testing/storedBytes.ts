import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** All that the company database has on disk, with its log. */
export function storedBytes(folder: string): string {
  const names = readdirSync(folder).filter((name) => name.startsWith('company.sqlite'));
  return names.map((name) => readFileSync(join(folder, name), 'latin1')).join('\n');
}
