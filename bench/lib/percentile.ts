/** By nearest rank, so it is always one of the samples. `percent` is from 0 to 100. */
export function percentile(samples: readonly number[], percent: number): number {
  const rank = Math.max(1, Math.ceil((samples.length * percent) / 100));
  const sample = samples.toSorted((a, b) => a - b)[rank - 1];
  if (sample === undefined) throw new Error('There are no samples.');
  return sample;
}
