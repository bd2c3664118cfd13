import type { Fields } from '../contract/field';
import { maskImported } from '../rules/maskImported';
import { redactQuery } from './redactQuery';
import { REDACTED as HIDDEN } from './syntax';

/** With a scheme, or a host that has credentials before it or a path or query behind it. */
const LINK =
  /(?<![\w+.-])[a-z][a-z\d+.-]{0,30}:\/\/\S+|(?<![^\s"(<])(?:[^\s:@/]+:[^\s/]+@)?[\p{L}\d-]+(?:\.[\p{L}\d-]+)+(?::\d+)?[/?#]\S*/giu;
/** The scheme, then any credentials, whose password can hold a slash, then the host and the rest. */
const LINK_PARTS =
  /^([a-z][a-z\d+.-]*:\/\/)?(?:(?![\w-]+\.[\w.-]+:\d+\/)[^/?#:[]*:[^?#]*@|[^/?#]*@)?([^/?#]*)(.*)$/is;
const PARAMETER = /([?&;#])([^?&;#=]*)(?:=([^&;#]*))?/g;
const SECRET_NAME =
  /pass|pwd|^pw$|token|secret|key|auth|sess|sid$|sig|code|jwt|otp|cred|ticket|cvv|cvc|card|pin$/i;
const HARMLESS_NAME = /^(?:id|v|t|tid|page|topic|thread|post|lang)$/i;
/** Long, and not words joined by dashes. */
const TOKEN = /(?=[a-z]{0,200}\d)(?=\d{0,200}[a-z])[a-z\d]{20,}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;

/** As base64 writes it for URLs. */
const ENCODED_TOKEN = /^(?=.*\d)(?=.*[a-z].*[A-Z].*[a-z].*[A-Z])[\w.=%-]{24,}$/;

const LOGIN_PAIR = /(@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+[:;|])[^\s"]+/gu;
const LOGIN_LINE = /(?<![^\s"(<])([\p{L}\d-]+(?:\.[\p{L}\d-]+)+:)[^\s:"]+:[^\s"]+/gu;
const CREDENTIALS = /(?<![^\s"(<])(?!mailto:)[^\s:@/"(]+:(?!\/\/)[^\s/"]+@(?=[\p{L}\d-]+\.)/giu;
const LABELLED = /\b((?:password|passwd|pass|pwd|secret|token|api[_-]?key|cvv|cvc)\s?[:=]\s?)[^\s&;#")]+/gi;

/** A phrase, which need not be closed, or all up to the next one. */
const QUERY_PIECE = /"((?:\\.|[^"\\])*)("?)|(?:\\.|[^"])+/gs;
const ESCAPED_CREDENTIALS = /(?<![^\s:(])[^\s:(]+\\:[^\s/]+@/g;

/** `isStrict` keeps only what is known to be harmless. Otherwise only what looks secret goes, so that a link still opens. */
function scrubLink(link: string, isStrict: boolean): string {
  const [, scheme = '', host = '', rest = ''] = LINK_PARTS.exec(link) ?? [];
  const tailAt = rest.search(/[?;#]|$/);
  // A line of a stealer's log goes on behind its URL with ":login:password".
  const path = rest.slice(0, tailAt).replace(/:[^:/]+:.+/, `:${HIDDEN}`);
  const tail = rest.slice(tailAt).replace(PARAMETER, (whole, mark: string, name: string, value?: string) => {
    if (value === undefined) return isStrict || TOKEN.test(name) ? mark + HIDDEN : whole;
    const isKept = isStrict
      ? HARMLESS_NAME.test(name) && /^[\w-]{0,16}$/.test(value)
      : !SECRET_NAME.test(name) && !/[:@]|%3A|%40|%3D|=/i.test(value);
    return isKept ? whole : `${mark}${name}=${HIDDEN}`;
  });
  const steps = path
    .split('/')
    .map((step) => (isStrict && (TOKEN.test(step) || ENCODED_TOKEN.test(step.slice(0, 64))) ? HIDDEN : step));
  return scheme + host.replace(/(?<!\[.*):(?!\d+$).+/, `:${HIDDEN}`) + steps.join('/') + tail;
}

/** Takes passwords, tokens and full card numbers out of a text that should hold none. */
function scrubText(text: string, isStrict: boolean): string {
  return maskImported(text)
    .replace(LINK, (link) => scrubLink(link, isStrict))
    .replace(LOGIN_LINE, `$1${HIDDEN}`)
    .replace(LOGIN_PAIR, `$1${HIDDEN}`)
    .replace(LABELLED, `$1${HIDDEN}`);
}

/** The same for a value that is no query, where `name:word@host` can only be a login with its password. */
export function scrubValue(text: string, isStrict: boolean): string {
  return scrubText(text, isStrict).replace(CREDENTIALS, `${HIDDEN}@`);
}

/** A query as others may read it: without the values of secret fields, or a password that was typed into a term. */
export function scrubQuery(query: string, fields: Fields, isStrict: boolean): string {
  return redactQuery(query, fields).replace(QUERY_PIECE, (piece, phrase?: string, closing: string = '') =>
    phrase === undefined
      ? scrubText(piece.replace(ESCAPED_CREDENTIALS, `${HIDDEN}@`), isStrict)
      : `"${scrubValue(phrase, isStrict)}${closing}`,
  );
}
