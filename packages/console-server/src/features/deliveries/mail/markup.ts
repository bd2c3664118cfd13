import { escapeUTF8 } from 'entities';

export interface Markup {
  readonly html: string;
}

type Part = Markup | string | number | null | readonly Part[];

function print(part: Part): string {
  if (part === null) return '';
  // The entity that `escapeUTF8` gives an apostrophe is unknown to Outlook.
  if (typeof part !== 'object') return escapeUTF8(String(part)).replaceAll('&apos;', '&#39;');
  return 'html' in part ? part.html : part.map(print).join('');
}

/** A template in which every text is escaped. The source's indentation is dropped. */
export function markup(fixed: TemplateStringsArray, ...parts: readonly Part[]): Markup {
  return {
    html: fixed.map((text, index) => text.replace(/\n\s*/g, '\n') + print(parts[index] ?? null)).join(''),
  };
}
