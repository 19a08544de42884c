import { playerKey } from '../players/players';
import type { Player } from '../players/records';
import type { Records } from '../records/records';
import { opponentsOf, outcomeOf, type Outcome, type Played } from './played';
import { FIRST_RATING, ratingAfter } from './rating';
import type { ResultSide } from './records';

/** One side's part in one game, and its rating afterwards. */
export interface Outing {
  game: Played;
  side: ResultSide;
  opponents: ResultSide[];
  outcome: Outcome;
  rating: number;
}

export type Tally = Record<Outcome | 'played', number>;

const WORTH = { won: 1, drawn: 0.5, lost: 0 };

/** An army that is not in the library is still rated, by its name, so that beating a strong one counts for more. */
const KEYS = {
  player: ({ playerId }: ResultSide): string => playerId ?? '',
  army: ({ armyId, army, faction, playerId }: ResultSide): string =>
    armyId ?? ` ${playerId} ${playerKey(army ?? faction ?? '')}`,
};

/** The games of every player or army, by its id. A game against oneself counts for nothing. */
export function outingsBy(sort: keyof typeof KEYS, games: readonly Played[]): Map<string, Outing[]> {
  const keyOf = KEYS[sort];
  const outings = new Map<string, Outing[]>();
  const ratingOf = (side: ResultSide): number => outings.get(keyOf(side))?.at(-1)?.rating ?? FIRST_RATING;
  for (const game of games) {
    const parts = new Map<string, Outing>();
    game.sides.forEach((side, at) => {
      const [opponents, outcome] = [opponentsOf(game, at), outcomeOf(game, at)];
      const others = game.sides.filter((other) => other !== side && keyOf(other) === keyOf(side));
      if (!keyOf(side) || others.some((other) => opponents.includes(other))) return;
      const theirs = opponents.reduce((sum, each) => sum + ratingOf(each), 0) / opponents.length;
      const rating =
        opponents.length > 0 ? ratingAfter(ratingOf(side), theirs, WORTH[outcome]) : ratingOf(side);
      parts.set(keyOf(side), { game, side, opponents, outcome, rating });
    });
    for (const [key, outing] of parts) {
      if (!outings.has(key)) outings.set(key, []);
      outings.get(key)!.push(outing);
    }
  }
  return outings;
}

export function tallyOf(outings: readonly Outing[]): Tally {
  const tally = { played: outings.length, won: 0, drawn: 0, lost: 0 };
  for (const { outcome } of outings) tally[outcome]++;
  return tally;
}

export interface Standing extends Tally {
  player: Player;
  rating: number;
  outings: Outing[];
}

/** Every player, the highest rated first, and last those who have not played. */
export function standingsIn(records: Records, games: readonly Played[]): Standing[] {
  const byPlayer = outingsBy('player', games);
  return records
    .all('player')
    .map((player) => {
      const outings = byPlayer.get(player.id) ?? [];
      return { player, outings, ...tallyOf(outings), rating: outings.at(-1)?.rating ?? FIRST_RATING };
    })
    .sort(
      (a, b) =>
        Number(!a.played) - Number(!b.played) ||
        b.rating - a.rating ||
        a.player.name.localeCompare(b.player.name),
    );
}

export function longestWinningRun(outings: readonly Outing[]): number {
  let [run, longest] = [0, 0];
  for (const { outcome } of outings) longest = Math.max(longest, (run = outcome === 'won' ? run + 1 : 0));
  return longest;
}

/** Over the games that have a score, or null if none has. */
export function meanScore(outings: readonly Outing[]): number | null {
  const scores = outings.flatMap(({ side }) => side.score ?? []);
  return scores.length > 0 ? scores.reduce((sum, score) => sum + score) / scores.length : null;
}
