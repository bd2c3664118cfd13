/** A stretch of a value, and whether the query matched it. */
export interface TextPart {
  readonly text: string;
  readonly hit: boolean;
}

const MARKER = /<(\/?)[\w.-]+:h>/g;

/** Splits a value at its `<prefix:h>` markers. The parts are text: never parse them as HTML. */
export function splitHighlights(value: string): TextPart[] {
  const parts: TextPart[] = [];
  let hit = false;
  let start = 0;
  for (const marker of value.matchAll(MARKER)) {
    parts.push({ text: value.slice(start, marker.index), hit });
    hit = marker[1] === '';
    start = marker.index + marker[0].length;
  }
  parts.push({ text: value.slice(start), hit });
  return parts.filter(({ text }) => text !== '');
}

/** A value without its highlight markers. */
export function stripHighlights(value: string): string {
  return value.replace(MARKER, '');
}

/** The reverse of `splitHighlights`. */
export function joinHighlights(parts: readonly TextPart[], prefix: string): string {
  const [open, close] = [`<${prefix}:h>`, `</${prefix}:h>`];
  return parts
    .map(({ text, hit }) => {
      // Indexed text may itself look like a marker. An empty pair behind its "<" keeps it text.
      const safe = text.replace(
        MARKER,
        (marker) => `<${hit ? close + open : open + close}${marker.slice(1)}`,
      );
      return hit ? open + safe + close : safe;
    })
    .join('');
}
