import type { Source } from '../defineSource';
import { accountSource } from './account';
import { leakSource } from './leak';

/** Every built-in source. Import a single source where the size of a bundle matters. */
export const sources: readonly Source[] = [accountSource, leakSource];
