import { InputError } from '../../../base/input-error';
import { same } from '../../../base/json';
import type { Entrant } from '../../../rules/one-on-one';
import {
  pairsOf,
  type Odds,
  type OddsTable,
  type OnProgress,
  type SolvedTable,
} from '../../../rules/pairings';
import { duelBetween, playable, type DuelStats } from '../combatant';
import { startingSquares, type DuelOptions } from '../options';
import { openingState } from '../state';
import { MOST_HEALTH_SOLVED, reversed, solve, type Scratch } from './solve';

export type Duellist = Entrant<DuelStats>;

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

/**
 * Every pairing of a stable. Unless one starting square is nearer its end, a pair is solved only once. Pairings of two
 * who are as they were at their places in `earlier` are taken from it.
 */
export function oddsTable(
  stable: Duellist[],
  options: DuelOptions,
  onProgress?: OnProgress,
  earlier?: SolvedTable<DuelStats>,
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

export function checkSolvable({ name, stats }: Duellist): void {
  if (playable(stats.health) <= MOST_HEALTH_SOLVED) return;
  throw new InputError(
    `${name} has Health ${stats.health}, and exact odds go up to ${MOST_HEALTH_SOLVED}. Lower it to see them.`,
  );
}
