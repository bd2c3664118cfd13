// What people paste that is not one term, and would quietly find nothing.

import { fieldNamed, type Fields } from '../contract/field';
import { refang } from './refang';
import type { QueryToken } from './scanQuery';
import { maskEscapes } from './syntax';

const LIST = /^[^,;/:]+\.[^,;/:]+(?:[,;][^,;/:]+\.[a-z*][^,;/:]*)+[,;]?$/i;

const LOGIN_LINES = [
  // address:password, also with ; or | and behind a URL
  /(?:^|:)[^:@/]+@[^:@/;|]+\.[^:@/;|]+[:;|]./,
  // url:login:password
  /^(?:\w+:\/\/)?[^:/]+\.[^:/]+(?::\d+(?=[:/]))?(?:\/[^:?]*)?:(?!\d+\/)[^:]+:./,
  // dotted.name:password, unless that is a port
  /^[^:/]+\.[^:/]+:(?![\d*]{1,5}(?:[/?#.,;]|$))./,
];

function textOf({ kind, field, text }: QueryToken, fields: Fields): string {
  const isText = (fieldNamed(fields, field)?.kind ?? 'text') === 'text';
  if (!isText || (kind !== 'word' && kind !== 'phrase')) return '';
  return refang(maskEscapes(kind === 'phrase' ? text.slice(1, -1) : text));
}

/** Addresses or domains, joined by commas or semicolons. */
export function isList(token: QueryToken, fields: Fields): boolean {
  return LIST.test(textOf(token, fields));
}

/** A line of a leak with its password. */
export function isLoginPair(token: QueryToken, fields: Fields): boolean {
  const text = textOf(token, fields);
  return !LIST.test(text) && LOGIN_LINES.some((line) => line.test(text));
}
