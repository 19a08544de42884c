// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- every project that imports this file needs the declaration
/// <reference path="./blossom.d.ts" />
import blossom from 'edmonds-blossom-fixed';
import type { Pair } from './model';

/** What a pairing of two ranks costs, as a whole number. */
export type Cost = (upper: number, lower: number) => number;

/** As many of these pairs as can be had with no rank in two, and of such choices the one that costs least in all. */
export function cheapestMatching(pairs: readonly Pair<number>[], cost: Cost): Pair<number>[] {
  const prices = pairs.map(([upper, lower]) => cost(upper, lower));
  const dearest = prices.reduce((most, price) => Math.max(most, price), 0);
  const edges = pairs.map(([a, b], index): [number, number, number] => [a, b, dearest + 1 - prices[index]!]);
  return blossom(edges, true).flatMap((mate, rank): Pair<number>[] => (mate > rank ? [[rank, mate]] : []));
}

/** A column of its own for each row, such that the costs add up to the least. There are no fewer columns than rows. */
export function cheapestPlaces(rows: number, columns: number, cost: Cost): number[] {
  const pairs = Array.from({ length: rows * columns }, (_, cell): Pair<number> => [
    Math.floor(cell / columns),
    rows + (cell % columns),
  ]);
  return cheapestMatching(pairs, (row, column) => cost(row, column - rows)).map(
    ([, column]) => column - rows,
  );
}
