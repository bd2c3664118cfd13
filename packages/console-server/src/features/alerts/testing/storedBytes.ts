import { bytesIn, companyFiles } from '../../../testing/backEnd';

/** All that the company database has on disk. */
export function storedBytes(folder: string): string {
  return companyFiles(folder).map(bytesIn).join('\n');
}
