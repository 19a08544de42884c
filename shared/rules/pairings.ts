import type { Entrant } from './one-on-one';

// The exact odds between the members of a stable, for a game that can work them out.

/** How a fight ends, from the first side's point of view. */
export interface Odds {
  win: number;
  loss: number;
  draw: number;
  /** The mean number of turns. */
  turns: number;
}

/** Hears how many pairings are solved, of how many. */
export type OnProgress = (done: number, total: number) => void;

/** `table[a][b]` is from `a`'s side, with `a` on the first square. Nobody meets itself, so the diagonal is null. */
export type OddsTable = (Odds | null)[][];

/** Every two of a list once, with the earlier of them first. */
export function pairsOf<T>(list: readonly T[]): [T, T][] {
  return list.flatMap((a, index) => list.slice(index + 1).map((b): [T, T] => [a, b]));
}

/** A table that was solved under the same options, with the stable that it is of. */
export interface SolvedTable<Stats> {
  stable: Entrant<Stats>[];
  table: OddsTable;
}

export interface Solver<Stats, Options> {
  /** Every pairing of a stable. Those of two who are as they were at their places in `earlier` may be taken from it. */
  oddsTable(
    stable: Entrant<Stats>[],
    options: Options,
    onProgress?: OnProgress,
    earlier?: SolvedTable<Stats>,
  ): OddsTable;
}

/** The odds against an opponent picked at random from these pairings; null if there are none. */
export function meanOdds(pairings: (Odds | null)[]): Odds | null {
  const solved = pairings.filter((odds) => odds !== null);
  if (solved.length === 0) return null;
  const mean = (key: keyof Odds): number => solved.reduce((sum, odds) => sum + odds[key], 0) / solved.length;
  return { win: mean('win'), loss: mean('loss'), draw: mean('draw'), turns: mean('turns') };
}
