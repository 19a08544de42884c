import {
  gamesIn,
  NO_GAMES,
  playMatches,
  type Match,
  type Tally,
} from '#shared/games/skirmash/studies/simulation';
import { openOddsCache } from '../../../../parts/odds/cache';
import { workerPool } from '../../../../parts/pool/worker-pool';
import { GAME_COUNTS } from './conditions';

export interface LiveMatches {
  /** One for each match. */
  readonly tallies: Tally[];
  /** Games, in all the matches together. */
  readonly played: number;
  readonly wanted: number;
  readonly running: boolean;
  /** Why they failed, in words for the player. */
  readonly problem: string | null;
  cancel(): void;
  resume(): void;
}

type Question = { matches: Match[]; games: number };

const SHOW_EVERY_MS = 200;
const KEEP_EVERY_MS = 3000;

const cache = openOddsCache('sandtable-matches', 1000);

// The build puts a hash of the code, the bots' included, in this file's name.
const keyOf = (match: Match, games: number): unknown => [import.meta.url, match, games];

/** The furthest that a match has been played without passing this many games, whatever number was then asked for. */
async function furthest(match: Match, games: number): Promise<Tally> {
  const kept = await Promise.all(GAME_COUNTS.map((count) => cache.kept<Tally>(keyOf(match, count))));
  return kept
    .map((tally) => (tally && gamesIn(tally) <= games ? tally : NO_GAMES))
    .reduce((most, next) => (gamesIn(next) > gamesIn(most) ? next : most));
}

/**
 * Matches that follow a component's state. They are kept as they go, and go on from where they were left. Call this
 * while the component is being made.
 */
export function liveMatches(asking: () => Question): LiveMatches {
  // As text, a question sheds its proxies, and an equal one starts nothing anew.
  const asked = $derived(JSON.stringify(asking()));
  const question = $derived<Question>(JSON.parse(asked));
  let tallies = $derived(question.matches.map(() => NO_GAMES));
  let running = $state(true);
  let problem = $state<string | null>(null);
  let job = new AbortController();

  async function play({ matches, games }: Question, from?: Tally[]): Promise<void> {
    const { signal } = (job = new AbortController());
    [running, problem] = [true, null];
    const pool = workerPool();
    let latest = from ?? (await Promise.all(matches.map((match) => furthest(match, games))));
    let kept = latest;
    const show = (): void => void (job.signal === signal && (tallies = latest));
    function keep(): Promise<unknown> {
      const before = kept;
      kept = latest;
      return Promise.all(
        kept.map((tally, at) => tally !== before[at] && cache.keep(keyOf(matches[at]!, games), tally)),
      );
    }
    const timers = [setInterval(show, SHOW_EVERY_MS), setInterval(keep, KEEP_EVERY_MS)];
    show();
    try {
      await playMatches(pool, matches, games, { from: latest, signal, onProgress: (now) => (latest = now) });
    } catch (error) {
      if (!signal.aborted) problem = (error as Error).message;
    }
    timers.forEach(clearInterval);
    pool.close();
    show();
    await keep();
    if (job.signal === signal) running = false;
  }

  $effect(() => {
    void play(question);
    return () => job.abort();
  });

  return {
    get tallies() {
      return tallies;
    },
    get played() {
      return tallies.reduce((sum, tally) => sum + gamesIn(tally), 0);
    },
    get wanted() {
      return question.games * question.matches.length;
    },
    get running() {
      return running;
    },
    get problem() {
      return problem;
    },
    cancel: () => job.abort(),
    resume: () => void play(question, tallies),
  };
}
