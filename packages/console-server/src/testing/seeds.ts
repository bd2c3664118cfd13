// SPILLWATCH_TEST_SEED chooses other random cases, and SPILLWATCH_TEST_ROUNDS multiplies their number.

function wholeNumberIn(name: string, usual: number): number {
  const value = Number(process.env[name] || usual);
  if (Number.isSafeInteger(value) && value > 0) return value;
  throw new Error(`${name} should be a whole number above zero.`);
}

const seed = wholeNumberIn('SPILLWATCH_TEST_SEED', 1);
const rounds = wholeNumberIn('SPILLWATCH_TEST_ROUNDS', 1);

/** One for each round. Put it into the test's name, so that a failure shows it. */
export const seeds = Array.from({ length: rounds }, (_, round) => seed + round);

/** For `fc.assert`, which prints the seed of a failure. */
export const propertyRuns = (numRuns: number) => ({ seed, numRuns: numRuns * rounds });
