import type { ImportColumn } from '../types';

export function holdsAccounts(columns: readonly ImportColumn[]): boolean {
  return ['login', 'password'].every((name) => columns.some(({ field }) => field === name));
}
