import type { Fields } from '../contract/field';
import { limits } from '../rules/limits';
import { rules } from '../rules/rules';
import { parseQuery, type ParseResult } from './parseQuery';

/** Checks a query's length, then parses it. The default length is that of a typed query. */
export function checkQuery(
  text: string,
  fields: Fields,
  length: { min: number; max: number } = limits.query,
): ParseResult {
  const problem = rules.query(text, length);
  return problem ? { ok: false, problem: { ...problem, start: 0, end: 0 } } : parseQuery(text, fields);
}
