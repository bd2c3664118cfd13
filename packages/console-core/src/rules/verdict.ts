import type { Problem } from './problem';

/** What a rule finds: a problem, or null when the value is fine. */
export type Verdict = Problem | null;

export function unless(valid: boolean, key: string, params?: Problem['params']): Verdict {
  return valid ? null : { code: `rules.${key}`, ...(params && { params }) };
}

export function required(value: string | number | null | undefined, key: string): Verdict {
  return unless(String(value ?? '').trim() !== '', key);
}

export function requiredLength(
  text: string,
  blankKey: string,
  lengthKey: string,
  range: { min: number; max: number },
): Verdict {
  const { length } = text.trim();
  return required(text, blankKey) ?? unless(length >= range.min && length <= range.max, lengthKey, range);
}
