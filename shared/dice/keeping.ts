import { zeros } from './sums';

/**
 * The sum of so many of the highest of some dice, or if `keep` is below 0, of the lowest. `die[n]` is the chance that
 * one is worth `n`. The faces are dealt out from the best down, so the work does not grow with the ways that dice can fall.
 */
export function keptSum(die: readonly number[], count: number, keep: number): number[] {
  const kept = Math.min(Math.abs(keep), count);
  const worstFirst = [...die.keys()].filter((face) => die[face]! > 0);
  if (keep < 0) worstFirst.reverse();
  let left = 0;
  const shares = worstFirst.map((face) => ({ face, share: die[face]! / (left += die[face]!) }));

  const top = die.length - 1;
  const sums = zeros(kept * top + 1);
  /** `dealt[n][sum]`: just `n` dice show better faces than the present one, and come to `sum`. */
  const dealt = Array.from({ length: kept }, (_, dice) => zeros(dice * top + 1));
  dealt[0]![0] = 1;
  for (const { face, share } of shares.reverse()) {
    for (let dice = kept - 1; dice >= 0; dice--) {
      const from = dealt[dice]!;
      const showing = binomial(count - dice, share);
      const wanted = kept - dice;
      const enough = showing.slice(wanted).reduce((sum, chance) => sum + chance, 0);
      for (let sum = 0; sum < from.length; sum++) {
        const chance = from[sum]!;
        if (chance === 0) continue;
        sums[sum + wanted * face]! += chance * enough;
        for (let more = 1; more < wanted; more++)
          dealt[dice + more]![sum + more * face]! += chance * showing[more]!;
        from[sum] = chance * showing[0]!;
      }
    }
  }
  return sums;
}

/** In logarithms, since the coefficients of a thousand dice are too large for a number. */
function binomial(count: number, share: number): number[] {
  if (share === 1) return zeros(count + 1).fill(1, count);
  const odds = Math.log(share) - Math.log1p(-share);
  let log = count * Math.log1p(-share);
  return zeros(count + 1).map((_, n) =>
    Math.exp(n === 0 ? log : (log += odds + Math.log((count - n + 1) / n))),
  );
}
