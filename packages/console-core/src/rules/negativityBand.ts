/** How hostile a social post is. */
export type NegativityBand = 'calm' | 'uneasy' | 'negative' | 'hostile';

/** The band of a score from 0 to 100, or null for any other number. Each limit belongs to the band below it. */
export function negativityBand(score: number): NegativityBand | null {
  if (!(score >= 0 && score <= 100)) return null;
  if (score <= 30) return 'calm';
  if (score <= 60) return 'uneasy';
  return score <= 90 ? 'negative' : 'hostile';
}
