/** `critical` is the upper part of high risk: it has the same name and is shown with emphasis. */
export type RiskBand = 'none' | 'low' | 'medium' | 'high' | 'critical';

/** The highest score of each of the four levels that people read. */
export const riskLimits = { none: 0.1, low: 3, medium: 7, high: 10 } as const;

/** The band of a risk score from 0 to 10. Each limit belongs to the band below it. */
export function riskBand(score: number): RiskBand {
  if (score <= riskLimits.none) return 'none';
  if (score <= riskLimits.low) return 'low';
  if (score <= riskLimits.medium) return 'medium';
  return score <= 9 ? 'high' : 'critical';
}
