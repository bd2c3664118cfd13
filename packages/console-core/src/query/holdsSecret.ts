import type { Fields } from '../contract/field';
import { redactQuery } from './redactQuery';

/** A URL's credentials, and a parameter or label that names a secret. */
const SECRET_IN_TEXT = /\/\/[^/\s]*:[^/\s]*@|(?:pass\w*|pwd|token|secret|key|auth|sess\w*|cvv)=[^\s&"]/i;
/** The hash of a card number is easy to reverse. */
const CARD_HASH = /[\da-f]{64}/i;

/** Whether a query has something that must not be kept: the value of a secret field, a login with its password, a token in a URL, or a card's hash. */
export function holdsSecret(query: string, fields: Fields): boolean {
  return query
    .split(/[\r\n]+/)
    .some(
      (line) =>
        redactQuery(line, fields) !== line ||
        SECRET_IN_TEXT.test(line.replaceAll('\\', '')) ||
        (fields.hash?.keyed === true && CARD_HASH.test(line)),
    );
}
