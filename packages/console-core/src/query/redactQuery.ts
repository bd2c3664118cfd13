import { fieldNamed, type Fields } from '../contract/field';
import { isLoginPair } from './pastedText';
import { isValue, scanQuery, type QueryToken } from './scanQuery';
import { REDACTED } from './syntax';

/**
 * Replaces the values of secret fields, for wherever a query is kept or shown to others.
 * The result does not parse: it asks for the secret again, and never searches for something else.
 */
export function redactQuery(text: string, fields: Fields): string {
  // An unknown field may be a misspelt secret one.
  const isSecret = (token: QueryToken) =>
    isLoginPair(token, fields) ||
    (token.field !== null && (fieldNamed(fields, token.field) ?? { secret: true }).secret);
  return scanQuery(text, fields)
    .filter((token) => isValue(token) && isSecret(token) && token.text !== '*')
    .reduceRight((result, { start, end }) => result.slice(0, start) + REDACTED + result.slice(end), text);
}
