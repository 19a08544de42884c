import type { Pair } from './model';

// In a small field a round with no rematch can force one later: six who have played three rounds may be left as two
// threes who have yet to meet. So the rounds to come are searched too.

const LARGEST_FIELD = 16;
/** A count and not a time, so that an event is paired alike on every computer. */
const MOST_STEPS = 200_000;

/**
 * The proposed pairs of an even number of ranks, unless they force a rematch within `rounds`, this one included, that
 * other pairs would not. The last rank chooses first, so that if it stands for the bye, that stays as low as it can.
 */
export function lookAhead(
  proposed: Pair<number>[],
  haveMet: (upper: number, lower: number) => boolean,
  rounds: number,
): Pair<number>[] {
  const size = 2 * proposed.length;
  if (size > LARGEST_FIELD || rounds < 2 || proposed.some(([a, b]) => haveMet(a, b))) return proposed;
  const ranks = [...Array(size).keys()];
  const used = ranks.map((lower) => ranks.map((upper) => upper < lower && haveMet(upper, lower)));
  let steps = 0;

  /** Pairs those who wait in this round, such that so many more rounds can follow. */
  function search(waiting: number[], more: number): Pair<number>[] | null {
    if (waiting.length === 0) return more === 0 || search(ranks, more - 1) ? [] : null;
    const lower = waiting.at(-1)!;
    for (const upper of waiting.slice(0, -1).reverse()) {
      if (used[lower]![upper] || steps++ > MOST_STEPS) continue;
      used[lower]![upper] = true;
      const rest = search(
        waiting.filter((rank) => rank !== upper && rank !== lower),
        more,
      );
      used[lower]![upper] = false;
      if (rest) return [...rest, [upper, lower]];
    }
    return null;
  }

  for (const [upper, lower] of proposed) used[lower]![upper] = true;
  if (search(ranks, rounds - 2)) return proposed;
  for (const [upper, lower] of proposed) used[lower]![upper] = false;
  steps = 0;
  return search(ranks, rounds - 1) ?? proposed;
}
