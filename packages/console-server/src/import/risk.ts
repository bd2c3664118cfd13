/** The scores that a record gets where its file gives none. */
export const risk = { high: 8, medium: 5, low: 2 } as const;

const HIGH_TAGS = new Set(['password', 'account', 'credit-card', 'identity']);
const MEDIUM_TAGS = new Set(['hash', 'dob', 'paper']);

export function riskOfTags(tags: readonly string[]): number {
  if (tags.some((tag) => HIGH_TAGS.has(tag))) return risk.high;
  return tags.some((tag) => MEDIUM_TAGS.has(tag)) ? risk.medium : risk.low;
}
