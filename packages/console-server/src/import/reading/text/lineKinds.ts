export function isBlank(text: string): boolean {
  return !/\S/.test(text);
}

/** A code fence, or a rule drawn under a heading. */
export function isDecoration(text: string): boolean {
  return /^\s*```\w*\s*$/.test(text) || (/^[-=+|:\s]+$/.test(text) && /---|===/.test(text));
}

/** A login may start with "#", so only "#" before a space or another "#" opens a comment. */
export function isComment(text: string): boolean {
  return /^\s*(#[\s#]|#$|\/\/)/.test(text);
}

export const skippedTitle = 'Skipped titles, comments and rules';
export const skippedHeader = 'Skipped repeated headers';
