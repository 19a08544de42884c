import type { Pool } from '../../../base/pool';
import { seeded, type Draw } from '../../../dice/roller';
import { playOut } from '../../../engine/autoplay';
import type { Force } from '../../../engine/setup';
import { estimate, type Estimate } from '../../../lab/interval';
import { letterFor, SIDE_COLOURS } from '../../../rules/line-up';
import { SIDES, type Side } from '../../../rules/one-on-one';
import { fairBoard } from '../../../table/layouts/fair';
import type { Board } from '../../../table/terrain';
import { askBot, botSeed } from '../bots/decide';
import type { SkirmashOptions } from '../options';
import { SKIRMASH_SAMPLES } from '../samples';
import { skirmash } from '../skirmash';
import { killsBy, living, type SkirmashSetup, type SkirmashStats } from '../state';
import { onTable, type BotId } from '../table/setting';

export type Team = { name: string; figures: SkirmashStats[] };

/** Games of SKIRMASH between two bots. They come in pairs, on one table, in which the bots change ends. */
export interface Match {
  bots: [BotId, BotId];
  /** The first bot's side and the second's. Each pair of games takes the next of these, round and round. */
  teams: [Team, Team][];
  options: SkirmashOptions;
  /** `fair` is a newly generated table for each pair of games. */
  table: Board | 'fair';
  seed: number;
  /** The limit on the work of `best`, where it is not the usual one. */
  work?: number;
}

/** Counts for the first bot. The pairs hold the first bot's number and then the second's. */
export interface Tally {
  win: number;
  loss: number;
  draw: number;
  kills: [number, number];
  /** Games won by killing every enemy, and those of them that ended in the first round. */
  wipeOuts: [number, number];
  firstRoundWipeOuts: [number, number];
  /** The rounds that were begun, in all. */
  rounds: number;
}

export const NO_GAMES: Tally = {
  win: 0,
  loss: 0,
  draw: 0,
  kills: [0, 0],
  wipeOuts: [0, 0],
  firstRoundWipeOuts: [0, 0],
  rounds: 0,
};

export const SAMPLE_TEAMS: Team[] = SKIRMASH_SAMPLES.map(({ name, units }) => ({
  name,
  figures: units.flatMap(({ members }) =>
    members.flatMap(({ stats, count }) => Array.from({ length: count }, () => stats)),
  ),
}));

/** Each sample side against itself. */
export const MIRRORED_SAMPLES: Match['teams'] = SAMPLE_TEAMS.map((team) => [team, team]);

function shuffled<T>(things: readonly T[], draw: Draw): T[] {
  const left = [...things];
  return things.map(() => left.splice(draw(0, left.length - 1), 1)[0]!);
}

/** The set-up and the seed of one game of a match, counted from 0. In an odd game the first bot is side 1. */
export function gameOf(
  { bots, teams, options, table, seed }: Match,
  game: number,
): { setup: SkirmashSetup; seed: number } {
  const pair = Math.floor(game / 2);
  const [tableSeed, orderSeed, ...diceSeeds] = Array.from({ length: 4 }, (_, use) =>
    seeded(seed, pair, use)(0, 2 ** 40),
  );
  const byEnd = <T>([first, second]: [T, T]): [T, T] => (game % 2 === 0 ? [first, second] : [second, first]);
  let letters = 0;
  const sides = byEnd(teams[pair % teams.length]!).map(({ name, figures }, side): Force<SkirmashStats> => {
    // The order in which they line up varies, and is the same for both sides.
    const units = shuffled(figures, seeded(orderSeed!)).map((stats) => {
      const id = letterFor(letters++);
      return { id, name: id, traits: {}, members: [{ profileId: id, name: id, stats, count: 1 }] };
    });
    return { armyId: null, name, colour: SIDE_COLOURS[side]!, traits: {}, units };
  });
  const board = table === 'fair' ? fairBoard(tableSeed!) : table;
  const setup: SkirmashSetup = { options, houseRules: null, sides, scenario: {} };
  return { setup: onTable(setup, { board, places: {}, players: byEnd(bots) }), seed: diceSeeds[game % 2]! };
}

function playGame(match: Match, game: number): Tally {
  const { options, bots, work } = match;
  const { setup, seed } = gameOf(match, game);
  const own = botSeed(seed);
  const { result, state } = playOut(skirmash.game, setup, seed, {
    decide: (prompt, state) =>
      askBot(bots[(prompt.side! + game) % 2]!, { setup, state, prompt, seed: own }, work).answer,
  });
  const byBot = (count: (side: Side) => number | boolean): [number, number] =>
    SIDES.map((bot) => Number(count(((bot + game) % 2) as Side))) as [number, number];
  const [win, loss] = byBot((side) => result.winner === side);
  const wipedOut = (side: Side): boolean =>
    result.winner === side && living(state, (1 - side) as Side, options).length === 0;
  return {
    win,
    loss,
    draw: 1 - win - loss,
    kills: byBot((side) => killsBy(state, side, options)),
    wipeOuts: byBot(wipedOut),
    firstRoundWipeOuts: byBot((side) => wipedOut(side) && state.round === 1),
    rounds: Math.min(state.round, options.rounds),
  };
}

export function addTallies(a: Tally, b: Tally): Tally {
  const both = (key: 'kills' | 'wipeOuts' | 'firstRoundWipeOuts'): [number, number] => [
    a[key][0] + b[key][0],
    a[key][1] + b[key][1],
  ];
  return {
    win: a.win + b.win,
    loss: a.loss + b.loss,
    draw: a.draw + b.draw,
    kills: both('kills'),
    wipeOuts: both('wipeOuts'),
    firstRoundWipeOuts: both('firstRoundWipeOuts'),
    rounds: a.rounds + b.rounds,
  };
}

/** A task for a pool: games `from` up to, but not including, `to`. Each depends only on the match and its number. */
export function simulate(match: Match, from: number, to: number): Tally {
  let tally = NO_GAMES;
  for (let game = from; game < to; game++) tally = addTallies(tally, playGame(match, game));
  return tally;
}

export function gamesIn({ win, loss, draw }: Tally): number {
  return win + loss + draw;
}

/** The first bot's share of the games that were not drawn. */
export function shareOfDecided({ win, loss }: Tally): Estimate {
  return estimate(win, win + loss);
}

/** The first bot's share of all the games, with a draw as half a win. Draws make the interval err on the wide side. */
export function scoreOf(tally: Tally): Estimate {
  return estimate(tally.win + tally.draw / 2, gamesIn(tally));
}

/** The same games, counted for the second bot. */
export function reversed(tally: Tally): Tally {
  const swap = ([first, second]: [number, number]): [number, number] => [second, first];
  return {
    ...tally,
    win: tally.loss,
    loss: tally.win,
    kills: swap(tally.kills),
    wipeOuts: swap(tally.wipeOuts),
    firstRoundWipeOuts: swap(tally.firstRoundWipeOuts),
  };
}

const MOST_CALLS = 5000;

interface Playing<Progress> {
  /** Aborting rejects. */
  signal?: AbortSignal;
  onProgress?(soFar: Progress): void;
}

/**
 * Plays matches side by side on every core, each up to `games`, going on `from` an earlier tally where one is given.
 * A tally on the way is always of a match's first games, with none missing: quick games are not favoured, and a match
 * that was stopped comes to the same as a shorter one.
 */
export async function playMatches(
  pool: Pick<Pool, 'map'>,
  matches: readonly Match[],
  games: number,
  { from = [], signal, onProgress }: Playing<Tally[]> & { from?: readonly Tally[] } = {},
): Promise<Tally[]> {
  const tallies = matches.map((_, at) => from[at] ?? NO_GAMES);
  const batches = matches
    .flatMap((match, at) => {
      const least = match.bots.includes('best') ? 2 : 10;
      const size = Math.max(least, 2 * Math.ceil((games * matches.length) / MOST_CALLS / 2));
      const played = gamesIn(tallies[at]!);
      return Array.from({ length: Math.ceil((games - played) / size) }, (_, batch) => {
        const start = played + batch * size;
        return { at, start, end: Math.min(start + size, games) };
      });
    })
    .sort((a, b) => a.start - b.start);

  const early = matches.map(() => new Map<number, Tally>());
  function onResult(part: Tally, index: number): void {
    const { at, start } = batches[index]!;
    const waiting = early[at]!.set(start, part);
    for (let next = gamesIn(tallies[at]!); waiting.has(next); next = gamesIn(tallies[at]!)) {
      tallies[at] = addTallies(tallies[at]!, waiting.get(next)!);
      waiting.delete(next);
      onProgress?.([...tallies]);
    }
  }
  const calls = batches.map(({ at, start, end }): [Match, number, number] => [matches[at]!, start, end]);
  await pool.map('simulate', calls, { onResult, ...(signal && { signal }) });
  return tallies;
}

export async function playMatch(
  pool: Pick<Pool, 'map'>,
  match: Match,
  games: number,
  { onProgress, ...rest }: Playing<Tally> = {},
): Promise<Tally> {
  const playing = { ...rest, onProgress: ([tally]: Tally[]) => onProgress?.(tally!) };
  return (await playMatches(pool, [match], games, playing))[0]!;
}
