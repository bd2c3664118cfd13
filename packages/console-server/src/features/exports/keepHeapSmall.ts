import { setFlagsFromString } from 'node:v8';

/**
 * An export's rows are garbage as soon as they are written, but on a machine with memory to spare V8 lets a hundred
 * megabytes of them pile up. This only makes it collect sooner, and stays so for the download.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--optimize-for-size');
}
