import { same } from '#shared/json';
import type { DuelOptions } from '#shared/rules/duel/options';
import { oddsInPlay, type InPlay } from '#shared/rules/duel/solver/in-play';
import {
  oddsAgainst,
  oddsTable,
  type Duellist,
  type OddsTable,
  type SolvedTable,
} from '#shared/rules/duel/solver/pairings';
import type { Odds } from '#shared/rules/duel/solver/solve';
import type { OddsCache } from './cache';
import { inSteps, statsOf, type Answering } from './questions';
import { studiesService, type StudyQuestions } from './studies-service';

/** What the worker can be asked, and what it answers. */
export interface OddsQuestions extends StudyQuestions {
  against: { ask: { combatant: Duellist; opponents: Duellist[]; options: DuelOptions }; answer: Odds[] };
  table: { ask: { stable: Duellist[]; options: DuelOptions }; answer: OddsTable };
  inPlay: { ask: InPlay; answer: Odds | null };
}

export type Question = keyof OddsQuestions;
export type Ask<Q extends Question> = OddsQuestions[Q]['ask'];
export type Answer<Q extends Question> = OddsQuestions[Q]['answer'];

export type OddsService = Answering<OddsQuestions>;

/** `version` is part of every cache key, so that odds solved under older code are never shown. */
export function oddsService(cache: OddsCache, version: string, lasting = cache): OddsService {
  /** When one combatant of a stable changes, only its own pairings are solved again. */
  let last: (SolvedTable & { options: DuelOptions }) | undefined;
  return {
    ...studiesService(cache, lasting, version),
    against: ({ combatant, opponents, options }, onProgress) =>
      cache.remembered([version, 'against', statsOf([combatant, ...opponents]), options], () =>
        oddsAgainst(combatant, opponents, options, inSteps(onProgress)),
      ),
    async table({ stable, options }, onProgress) {
      const table = await cache.remembered([version, 'table', statsOf(stable), options], () =>
        oddsTable(stable, options, inSteps(onProgress), same(options, last?.options) ? last : undefined),
      );
      last = { stable, options, table };
      return table;
    },
    inPlay: async (game) => oddsInPlay(game),
  };
}
