import type { Changes } from '#shared/lab/changes';
import type { Attack, Harm } from '#shared/lab/skirmash-attacks';
import type { Worths } from '#shared/lab/worth';
import type { JsonObject } from '#shared/json';
import { duelBetween } from '#shared/rules/duel/combatant';
import type { DuelOptions } from '#shared/rules/duel/options';
import { courseOf, type Course } from '#shared/rules/duel/solver/course';
import { oddsAgainst, type Duellist } from '#shared/rules/duel/solver/pairings';
import type { Odds } from '#shared/rules/duel/solver/solve';
import type { SkirmashOptions } from '#shared/rules/skirmash/options';
import type { SkirmashStats } from '#shared/rules/skirmash/state';
import type { OddsCache } from './cache';
import { inSteps, statsOf, type Answering } from './questions';

/** What the Lab's studies ask of the worker. */
export interface StudyQuestions {
  fight: { ask: { pair: [Duellist, Duellist]; options: DuelOptions }; answer: Course & { odds: Odds } };
  changes: { ask: { place: number; stable: Duellist[]; options: DuelOptions }; answer: Changes };
  worth: { ask: { stable: Duellist[]; options: DuelOptions }; answer: Worths };
  harm: {
    ask: { attack: Attack; attackers: SkirmashStats[]; targets: SkirmashStats[]; options: SkirmashOptions };
    answer: Harm[][];
  };
  calculation: {
    ask: { ruleSet: string; definition?: JsonObject; id: string; values: JsonObject; options: JsonObject };
    answer: number[];
  };
}

/**
 * The long studies are kept apart in `lasting`, where a run of quick questions cannot crowd them out. Each loads its
 * code when it is first asked, so that a game's odds do not wait for every rule set.
 */
export function studiesService(
  cache: OddsCache,
  lasting: OddsCache,
  version: string,
): Answering<StudyQuestions> {
  return {
    fight: ({ pair: [a, b], options }, onProgress) =>
      cache.remembered([version, 'fight', statsOf([a, b]), options], () => {
        const odds = oddsAgainst(a, [b], options)[0]!;
        const report = inSteps(onProgress);
        return { odds, ...courseOf(duelBetween(a.stats, b.stats, options), (over) => report(over, 1)) };
      }),
    async changes({ place, stable, options }, onProgress) {
      const { changesTo } = await import('#shared/lab/changes');
      return lasting.remembered([version, 'changes', place, statsOf(stable), options], () =>
        changesTo(place, stable, options, inSteps(onProgress)),
      );
    },
    async worth({ stable, options }, onProgress) {
      const { worthsIn } = await import('#shared/lab/worth');
      return lasting.remembered([version, 'worth', statsOf(stable), options], () =>
        worthsIn(stable, options, inSteps(onProgress)),
      );
    },
    async harm(ask) {
      const { harmTable } = await import('#shared/lab/skirmash-attacks');
      return cache.remembered([version, 'harm', ask], () =>
        harmTable(ask.attack, ask.attackers, ask.targets, ask.options),
      );
    },
    async calculation(ask) {
      const [{ calculate }, { ruleSetWith }] = await Promise.all([
        import('#shared/lab/calculator'),
        import('#shared/rules/registry'),
      ]);
      const calculation = ruleSetWith(ask.ruleSet, ask.definition).calculations!.find(
        ({ id }) => id === ask.id,
      )!;
      return cache.remembered([version, 'calculation', ask], () =>
        calculate(calculation, ask.values, ask.options),
      );
    },
  };
}
