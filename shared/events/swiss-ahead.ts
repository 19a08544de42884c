import { seeded } from '../dice/roller';
import { cheapestMatching } from './matching';
import type { Pair } from './model';

// A round with no rematch can force one later: six who have played three rounds may be left as two threes who have
// yet to meet. So the rounds to come are paired too, as a trial. No quick way is known to be sure that they cannot be.

/** Counts and not times, so that an event is paired alike on every computer. */
const MOST_TRIALS = 100;
/** The entrants of a field, times the rounds that it looks over. */
const MOST_SEATS = 1024;

/**
 * The proposed pairs of an even number of ranks, unless they force a rematch within `rounds`, this one included, that
 * other pairs would not. Those are then as near in rank as a few trials find.
 */
export function lookAhead(
  proposed: Pair<number>[],
  haveMet: (upper: number, lower: number) => boolean,
  rounds: number,
): Pair<number>[] {
  const size = 2 * proposed.length;
  const ranks = [...Array(size).keys()];
  const unmet = ranks.map((a) => ranks.filter((b) => a !== b && !haveMet(Math.min(a, b), Math.max(a, b))));
  const fewestLeft = Math.min(...unmet.map(({ length }) => length));
  const later = Math.min(rounds, fewestLeft, Math.floor(MOST_SEATS / size)) - 1;
  // While each has yet to meet half of the field, there is always a round with no rematch (Dirac's theorem).
  if (later < 1 || fewestLeft - later >= size / 2 || proposed.some(([a, b]) => haveMet(a, b)))
    return proposed;

  const open = unmet.flatMap((others, a) => others.flatMap((b): Pair<number>[] => (a < b ? [[a, b]] : [])));
  const draw = seeded(size);
  const byChance = (): number => draw(0, size);

  function without(pairs: Pair<number>[], round: Pair<number>[]): Pair<number>[] {
    const opponent = new Map(round);
    return pairs.filter(([a, b]) => opponent.get(a) !== b);
  }

  /** Whether one trial pairs everyone in all the later rounds. */
  function leavesRoom(round: Pair<number>[]): boolean {
    let left = without(open, round);
    for (let count = 0; count < later; count++) {
      const next = cheapestMatching(left, byChance);
      if (next.length < round.length) return false;
      left = without(left, next);
    }
    return true;
  }

  for (let trial = 0; trial < (later === 1 ? 1 : MOST_TRIALS); trial++)
    if (leavesRoom(proposed)) return proposed;
  for (let trial = 1; trial <= MOST_TRIALS; trial++) {
    const other = cheapestMatching(open, (upper, lower) => (lower - upper) ** 2 + trial ** 2 * byChance());
    if (leavesRoom(other)) return other;
  }
  return proposed;
}
