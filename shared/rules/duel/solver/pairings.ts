import { InputError } from '../../../input-error';
import { same } from '../../../json';
import type { Entrant } from '../../one-on-one';
import { duelBetween, playable, type DuelStats } from '../combatant';
import { startingSquares, type DuelOptions } from '../options';
import { openingState } from '../state';
import { MOST_HEALTH_SOLVED, reversed, solve, type Odds, type Scratch } from './solve';

export type Duellist = Entrant<DuelStats>;

/** Hears how many pairings are solved, of how many. */
export type OnProgress = (done: number, total: number) => void;

/** `table[a][b]` is from `a`'s side, with `a` on the first square. Nobody meets itself, so the diagonal is null. */
export type OddsTable = (Odds | null)[][];

/** Every two of a list once, with the earlier of them first. */
export function pairsOf<T>(list: readonly T[]): [T, T][] {
  return list.flatMap((a, index) => list.slice(index + 1).map((b): [T, T] => [a, b]));
}

/** The odds of each pairing, from the side of its first combatant, who takes the first starting square. */
export function solvePairings(
  pairings: [Duellist, Duellist][],
  options: DuelOptions,
  onProgress?: OnProgress,
): Odds[] {
  for (const pairing of pairings) pairing.forEach(checkSolvable);
  const scratch: Scratch = {};
  return pairings.map(([a, b], done) => {
    onProgress?.(done, pairings.length);
    const duel = duelBetween(a.stats, b.stats, options);
    return solve(duel, openingState(duel), scratch);
  });
}

/** The odds of one combatant against each of some others, from its own side. */
export function oddsAgainst(
  combatant: Duellist,
  opponents: Duellist[],
  options: DuelOptions,
  onProgress?: OnProgress,
): Odds[] {
  const pairings = opponents.map((opponent): [Duellist, Duellist] => [combatant, opponent]);
  return solvePairings(pairings, options, onProgress);
}

/** A table that was solved under the same options, with the stable that it is of. */
export interface SolvedTable {
  stable: Duellist[];
  table: OddsTable;
}

/**
 * Every pairing of a stable. Unless one starting square is nearer its end, a pair is solved only once. Pairings of two
 * who are as they were at their places in `earlier` are taken from it.
 */
export function oddsTable(
  stable: Duellist[],
  options: DuelOptions,
  onProgress?: OnProgress,
  earlier?: SolvedTable,
): OddsTable {
  const unchanged = stable.map(({ stats }, place) => same(stats, earlier?.stable[place]?.stats));
  const isKnown = (a: number, b: number): boolean => unchanged[a]! && unchanged[b]!;
  const [first, second] = startingSquares(options);
  const evenStart = first + second === options.stripLength + 1;
  const places = pairsOf([...stable.keys()])
    .filter(([a, b]) => !isKnown(a, b))
    .flatMap(([a, b]) =>
      evenStart
        ? [{ a, b }]
        : [
            { a, b },
            { a: b, b: a },
          ],
    );
  const pairings = places.map(({ a, b }): [Duellist, Duellist] => [stable[a]!, stable[b]!]);

  const table: OddsTable = stable.map((_, a) =>
    stable.map((_, b) => (isKnown(a, b) ? earlier!.table[a]![b]! : null)),
  );
  solvePairings(pairings, options, onProgress).forEach((odds, index) => {
    const { a, b } = places[index]!;
    table[a]![b] = odds;
    if (evenStart) table[b]![a] = reversed(odds);
  });
  return table;
}

/** The odds against an opponent picked at random from these pairings; null if there are none. */
export function meanOdds(pairings: (Odds | null)[]): Odds | null {
  const solved = pairings.filter((odds) => odds !== null);
  if (solved.length === 0) return null;
  const mean = (key: keyof Odds): number => solved.reduce((sum, odds) => sum + odds[key], 0) / solved.length;
  return { win: mean('win'), loss: mean('loss'), draw: mean('draw'), turns: mean('turns') };
}

export function checkSolvable({ name, stats }: Duellist): void {
  if (playable(stats.health) <= MOST_HEALTH_SOLVED) return;
  throw new InputError(
    `${name} has Health ${stats.health}, and exact odds go up to ${MOST_HEALTH_SOLVED}. Lower it to see them.`,
  );
}
