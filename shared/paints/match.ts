import type { Lab65 } from 'culori/fn';
import { difference, labOf, leastDifference } from './colour';
import { finishOf } from './finish';
import { isAtHand, paintsIn, type Rack } from './needs';
import type { Finish, Paint, Recipe, Swatch } from './records';
import { keyOf } from './swatch';

export interface Match<Item extends Swatch = Swatch> {
  paint: Item;
  distance: number;
}

const labs = new WeakMap<Swatch, Lab65>();

/** Nearest first, and of equals the earlier. With no `finish`, paints of every finish are ranked together. */
export function nearestPaints<Item extends Swatch>(
  colour: string,
  among: Iterable<Item>,
  { most, finish }: { most: number; finish?: Finish },
): Match<Item>[] {
  const wanted = labOf(colour);
  const matches: Match<Item>[] = [];
  let worst = Infinity;
  for (const paint of among) {
    if (!paint.colour || leastDifference(wanted.l, paint.colour) >= worst) continue;
    if (!labs.has(paint)) labs.set(paint, labOf(paint.colour));
    const distance = difference(wanted, labs.get(paint)!);
    if (distance >= worst || (finish && finishOf(paint) !== finish)) continue;
    matches.splice(matches.findLastIndex((match) => match.distance <= distance) + 1, 0, { paint, distance });
    if (matches.length > most) matches.pop();
    worst = matches[most - 1]?.distance ?? Infinity;
  }
  return matches;
}

const LIKENESS: [below: number, words: string][] = [
  [1, 'the same'],
  [3, 'very close'],
  [6, 'close'],
  [12, 'similar'],
  [Infinity, 'not close'],
];

export function likenessOf(distance: number): string {
  return LIKENESS.find(([below]) => distance < below)![1];
}

export function paintsAtHand(rack: Rack): Paint[] {
  return [...rack.values()].filter((paint) => isAtHand(paint, rack));
}

/** The paints of a recipe that are not at hand, each with the nearest of the same finish that is. */
export function missingFrom(recipe: Recipe, rack: Rack): { paint: Swatch; instead?: Match<Paint> }[] {
  const atHand = paintsAtHand(rack);
  return paintsIn(recipe)
    .filter((paint) => !isAtHand(paint, rack))
    .map((used) => {
      const paint = rack.get(keyOf(used)) ?? used;
      const how = { most: 1, finish: finishOf(paint) };
      return { paint, instead: paint.colour ? nearestPaints(paint.colour, atHand, how)[0] : undefined };
    });
}
