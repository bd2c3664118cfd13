import type { Fields } from '../contract/field';
import { refang } from './refang';
import { scrubQuery, scrubValue } from './scrubText';
import { REDACTED } from './syntax';

/** An address with what follows it in a row of a table, unless that is another address, or behind an escaped separator. */
const PASTED_PAIR =
  /(@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+(?:\\[:;|]|[,\t] *))(?![^\s"@,]+@[\p{L}\d-]+\.|(?:AND|OR|NOT)\s)[^\s"]+/gu;
/** The same behind a space, where only the mix of letters with figures or signs tells a password from a word. */
const SPACED_PAIR =
  /^(\S+@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+ +)(?=\S*\p{L})(?=\S*[\d!#$%&])(?!\w+:|\S+\.\p{L}{2,}$)\S+$/u;
/** That of a card number is easy to reverse. */
const HASH = /[\da-f]{32,}/gi;

/**
 * One line as the history, a saved search and the audit log may keep it, which is stricter than what a URL may show.
 * Without fields, it is no query but a name.
 */
export function withoutSecrets(line: string, fields: Fields | null): string {
  function scrub(text: string): string {
    const unpaired = text.replace(PASTED_PAIR, `$1${REDACTED}`).replace(SPACED_PAIR, `$1${REDACTED}`);
    const scrubbed = fields ? scrubQuery(unpaired, fields, true) : scrubValue(unpaired, true);
    return fields?.hash?.keyed || /\bhash:/i.test(text) ? scrubbed.replace(HASH, REDACTED) : scrubbed;
  }
  // A defanged line keeps its spelling, unless that hides a secret.
  const plain = refang(line);
  const scrubbed = scrub(plain);
  return scrubbed === plain ? line : scrubbed;
}

/** Whether a line must not be kept. Asking whether a secret field has any value tells none. */
export function holdsSecret(line: string, fields: Fields | null): boolean {
  const asked = line.replace(/\b\w+:\*(?=[\s)]|$)/g, 'any');
  return withoutSecrets(asked, fields) !== asked;
}
