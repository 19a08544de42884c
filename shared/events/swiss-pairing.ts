import { pairsOf } from '../rules/pairings';
import { cheapestMatching, type Cost } from './matching';
import type { Entry, Pair, Standing } from './model';
import { lookAhead } from './swiss-ahead';

/** Its points are in halves. */
type Player = Pick<Standing, 'entrant' | 'points' | 'byes'>;

/** Within a group on equal points, the top half meets the bottom half in order. Between groups, neighbours meet. */
function mismatchIn(field: readonly Player[], ranks: readonly number[]): Cost {
  const groupSize = field.map(({ points }) => ranks.filter((rank) => field[rank]!.points === points).length);
  const position = new Map(ranks.map((rank, index) => [rank, index]));
  return (upper, lower) => {
    const gap = 2 * (field[upper]!.points - field[lower]!.points);
    const ideal = gap === 0 ? Math.floor(groupSize[upper]! / 2) : 1;
    return gap ** 2 * ranks.length ** 2 + Math.abs(position.get(lower)! - position.get(upper)! - ideal);
  };
}

/**
 * Pairs a Swiss round. `field` is in the order of the standings, and `met` lists every earlier pairing. In order of
 * weight: nobody has a second bye before all have had one; there are as few rematches as can be; the bye goes to the
 * lowest placed; and opponents are as near in points as can be. The bye comes last. `roundsLeft` includes this one.
 * Those to be kept `apart` weigh as a rematch does, in this round alone.
 */
export function pairRound(
  field: readonly Player[],
  met: readonly Pair<number>[],
  roundsLeft = 1,
  apart: readonly Pair<number>[] = [],
): Entry['sides'][] {
  const size = field.length;
  const rankOf = new Map(field.map(({ entrant }, rank) => [entrant, rank]));
  const meetings = field.map(() => new Uint16Array(field.length));
  const timesFirst = field.map(() => 0);
  for (const [index, [first, second]] of [...met, ...apart].entries()) {
    const [a, b] = [rankOf.get(first), rankOf.get(second)];
    if (a !== undefined && index < met.length) timesFirst[a]!++;
    if (a !== undefined && b !== undefined) meetings[Math.min(a, b)]![Math.max(a, b)]!++;
  }
  const rematches: Cost = (upper, lower) => meetings[upper]![lower]!;

  function pairWithout(bye: number | undefined): Pair<number>[] {
    const ranks = [...field.keys()].filter((rank) => rank !== bye);
    const mismatch = mismatchIn(field, ranks);
    const spread = 2 * (field[0]!.points - field.at(-1)!.points) + 1;
    const overAnyMismatch = spread ** 2 * ranks.length ** 3;
    return cheapestMatching(pairsOf(ranks), (a, b) => rematches(a, b) * overAnyMismatch + mismatch(a, b));
  }

  const fewestByes = Math.min(...field.map(({ byes }) => byes));
  const isDue = (rank: number): boolean => field[rank]!.byes === fewestByes;
  let bye = field.length % 2 === 1 ? [...field.keys()].findLast(isDue) : undefined;
  let pairs = pairWithout(bye);
  if (bye !== undefined && pairs.some(([a, b]) => rematches(a, b) > 0)) {
    // Another's bye may save a rematch. Whoever is matched with one more, imaginary, rank has it.
    const byeCost = (rank: number): number => (isDue(rank) ? size - rank : size ** 4);
    const cost: Cost = (a, b) => (b === size ? byeCost(a) : rematches(a, b) * (size + 1));
    bye = cheapestMatching(pairsOf([...field.keys(), size]), cost).find(([, b]) => b === size)![0];
    pairs = pairWithout(bye);
  }
  const haveMet = (a: number, b: number): boolean => (b === size ? field[a]!.byes > 0 : rematches(a, b) > 0);
  const proposed: Pair<number>[] = bye === undefined ? pairs : [...pairs, [bye, size]];
  const chosen = apart.length > 0 ? proposed : lookAhead(proposed, haveMet, roundsLeft);
  const order = ([a, b]: Pair<number>): number => (b === size ? size : a);
  return chosen
    .toSorted((one, other) => order(one) - order(other))
    .map(([a, b]): Entry['sides'] => {
      if (b === size) return [field[a]!.entrant, null];
      const [first, second] = timesFirst[a]! > timesFirst[b]! ? [b, a] : [a, b];
      return [field[first]!.entrant, field[second]!.entrant];
    });
}
