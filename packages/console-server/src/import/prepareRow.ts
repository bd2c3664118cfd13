import { maskImported } from '@spillwatch/console-core/server';
import type { Values } from '../search/engine';
import type { Importer } from './Importer';

/** Gives a row as it may be stored or shown, with no full card number, or the reason that it is bad. */
export function prepareRow({ normalize, prose }: Importer, given: Values): Values | string {
  const row = normalize ? normalize(given) : given;
  if (typeof row === 'string' || !prose) return row;

  const masked = { ...row };
  for (const field of prose) {
    const text = row[field];
    if (typeof text === 'string') masked[field] = maskImported(text);
  }
  return masked;
}
