/** A share found by trial, with the range that holds the true one 19 times in 20. */
export type Estimate = { share: number; low: number; high: number };

const Z = 1.959964;

/** Wilson's score interval, which holds up for few trials and for shares near 0 or 1. With no trials, it is 0 to 1. */
export function estimate(successes: number, trials: number): Estimate {
  if (trials === 0) return { share: 0.5, low: 0, high: 1 };
  const share = successes / trials;
  const pull = (Z * Z) / trials;
  const middle = (share + pull / 2) / (1 + pull);
  const half = (Z * Math.sqrt((share * (1 - share) + pull / 4) / trials)) / (1 + pull);
  return {
    share,
    low: Math.min(Math.max(middle - half, 0), share),
    high: Math.max(Math.min(middle + half, 1), share),
  };
}

/** The furthest that any of these intervals reaches from its share. */
export function widestError(estimates: readonly Estimate[]): number {
  return Math.max(...estimates.flatMap(({ share, low, high }) => [share - low, high - share]));
}
