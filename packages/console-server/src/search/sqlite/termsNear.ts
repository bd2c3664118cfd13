/** Gives the first term of a sorted list that is not less than a text. */
export type Seek = (from: string) => string | undefined;

const pointsOf = (text: string) => Array.from(text, (character) => character.codePointAt(0) ?? 0);

/** Surrogates are no characters. */
const following = (point: number) => (point === 0xd7ff ? 0xe000 : point + 1);

/**
 * The terms within some edits of a word, where swapping two neighbours is one edit. It works out the next text that
 * could still be near, and seeks to it, so it reads a few thousand terms however many there are.
 */
export function termsNear(word: string, edits: number, seek: Seek): string[] {
  const wanted = pointsOf(word);
  const letters = [...new Set(wanted)].sort((a, b) => a - b);
  // Row n holds the distances from the first n characters of `path` to each start of the word.
  const path: number[] = [];
  const rows = Array.from({ length: wanted.length + edits + 2 }, () => new Uint16Array(wanted.length + 1));
  const cell = (row: number, column: number) => rows[row]?.[column] ?? Infinity;
  rows[0]?.set(Array.from({ length: wanted.length + 1 }, (_, column) => column));

  /** Puts a character at a place of the path, and gives whether any text that starts so can be near. */
  function step(at: number, point: number): boolean {
    const row = rows[at + 1];
    if (!row) return false;
    path[at] = point;
    let least = (row[0] = at + 1);
    for (let column = 1; column <= wanted.length; column++) {
      const isSwap = at > 0 && point === wanted[column - 2] && path[at - 1] === wanted[column - 1];
      const distance = Math.min(
        cell(at, column) + 1,
        cell(at + 1, column - 1) + 1,
        cell(at, column - 1) + (point === wanted[column - 1] ? 0 : 1),
        isSwap ? cell(at - 1, column - 2) + 1 : Infinity,
      );
      row[column] = distance;
      if (distance < least) least = distance;
    }
    return least <= edits;
  }

  /** The least text that can be near, among those that keep `at` characters of the path or fewer, and then exceed it. */
  function nextStart(at: number, above: number): string | undefined {
    for (; at >= 0; above = path[--at] ?? 0) {
      // If the next character fails, so does every other that the word lacks.
      const candidates = [following(above), ...letters.filter((letter) => letter > above + 1)];
      if (candidates.some((point) => point <= 0x10ffff && step(at, point)))
        return String.fromCodePoint(...path.slice(0, at + 1));
    }
    return undefined;
  }

  const found: string[] = [];
  for (let term = seek(''); term !== undefined;) {
    const points = pointsOf(term);
    let at = 0;
    while (at < points.length && step(at, points[at] ?? 0)) at++;
    if (at === points.length && cell(at, wanted.length) <= edits) found.push(term);
    const next = nextStart(at, points[at] ?? 0);
    term = next === undefined ? undefined : seek(next);
  }
  return found;
}
