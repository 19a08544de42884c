import type { DuelOptions } from '#shared/rules/duel/options';
import { oddsInPlay, type InPlay } from '#shared/rules/duel/solver/in-play';
import {
  oddsAgainst,
  oddsTable,
  type Duellist,
  type OddsTable,
  type OnProgress,
} from '#shared/rules/duel/solver/pairings';
import type { Odds } from '#shared/rules/duel/solver/solve';
import type { OddsCache } from './cache';

/** What the worker can be asked, and what it answers. */
export interface OddsQuestions {
  against: { ask: { combatant: Duellist; opponents: Duellist[]; options: DuelOptions }; answer: Odds[] };
  table: { ask: { stable: Duellist[]; options: DuelOptions }; answer: OddsTable };
  inPlay: { ask: InPlay; answer: Odds | null };
}

export type Question = keyof OddsQuestions;
export type Ask<Q extends Question> = OddsQuestions[Q]['ask'];
export type Answer<Q extends Question> = OddsQuestions[Q]['answer'];

export type OddsService = {
  [Q in Question]: (ask: Ask<Q>, onProgress: (fraction: number) => void) => Promise<Answer<Q>>;
};

/** `version` is part of every cache key, so that odds solved under older code are never shown. */
export function oddsService(cache: OddsCache, version: string): OddsService {
  // Names are left out of the keys: a new name changes no odds.
  const statsOf = (duellists: Duellist[]): unknown => duellists.map(({ stats }) => stats);
  return {
    against: ({ combatant, opponents, options }, onProgress) =>
      cache.remembered([version, 'against', statsOf([combatant, ...opponents]), options], () =>
        oddsAgainst(combatant, opponents, options, inSteps(onProgress)),
      ),
    table: ({ stable, options }, onProgress) =>
      cache.remembered([version, 'table', statsOf(stable), options], () =>
        oddsTable(stable, options, inSteps(onProgress)),
      ),
    inPlay: async (game) => oddsInPlay(game),
  };
}

/** Each report is a message to the page, so there is at most one for each hundredth of the work. */
function inSteps(onProgress: (fraction: number) => void): OnProgress {
  return (done, total) => {
    if (done > 0 && done % Math.ceil(total / 100) === 0) onProgress(done / total);
  };
}
