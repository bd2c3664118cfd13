/** `critical` is the upper part of high risk: it has the same name and is shown with emphasis. */
export type RiskBand = 'none' | 'low' | 'medium' | 'high' | 'critical';

/** The band of a risk score from 0 to 10. Each limit belongs to the band below it. */
export function riskBand(score: number): RiskBand {
  if (score <= 0.1) return 'none';
  if (score <= 3) return 'low';
  if (score <= 7) return 'medium';
  return score <= 9 ? 'high' : 'critical';
}
