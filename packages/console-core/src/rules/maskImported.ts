import { maskCardNumbers } from './maskCardNumbers';

/** In a URL or a posted form: straight after an escape, or with escapes between its groups. */
const ESCAPED = /(?<=%\d\d)\d{13,19}(?!\d)|(?<=%\d\d|^|\D)[2-6]\d{3}(?:(?:\+|%2[0D])\d{3,6}){2,3}(?!\d)/gi;

/** Masks the card numbers in a text from a file, also those that are URL-encoded. */
export function maskImported(text: string): string {
  return maskCardNumbers(text).replace(ESCAPED, (written) => {
    const plain = written.replace(/\+|%2[0D]/gi, ' ');
    const masked = maskCardNumbers(plain);
    return masked === plain ? written : masked;
  });
}
