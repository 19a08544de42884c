import { inSteps, statsOf, type Answering, type Memories } from '../../lab/questions';
import type { Odds } from '../../rules/pairings';
import { duelBetween } from './combatant';
import type { DuelOptions } from './options';
import { courseOf, type Course } from './solver/course';
import { oddsInPlay, type InPlay } from './solver/in-play';
import { oddsAgainst, type Duellist } from './solver/pairings';
import type { Changes } from './studies/changes';
import type { Worths } from './studies/worth';

declare module '../../lab/questions' {
  interface Questions {
    against: { ask: { combatant: Duellist; opponents: Duellist[]; options: DuelOptions }; answer: Odds[] };
    inPlay: { ask: InPlay; answer: Odds | null };
    fight: { ask: { pair: [Duellist, Duellist]; options: DuelOptions }; answer: Course & { odds: Odds } };
    changes: { ask: { place: number; stable: Duellist[]; options: DuelOptions }; answer: Changes };
    worth: { ask: { stable: Duellist[]; options: DuelOptions }; answer: Worths };
  }
}

export function duelAnswers({
  quick,
  lasting,
}: Memories): Answering<'against' | 'inPlay' | 'fight' | 'changes' | 'worth'> {
  return {
    against: ({ combatant, opponents, options }, onProgress) =>
      quick(['against', statsOf([combatant, ...opponents]), options], () =>
        oddsAgainst(combatant, opponents, options, inSteps(onProgress)),
      ),
    inPlay: async (game) => oddsInPlay(game),
    fight: ({ pair: [a, b], options }, onProgress) =>
      quick(['fight', statsOf([a, b]), options], () => {
        const odds = oddsAgainst(a, [b], options)[0]!;
        const report = inSteps(onProgress);
        return { odds, ...courseOf(duelBetween(a.stats, b.stats, options), (over) => report(over, 1)) };
      }),
    async changes({ place, stable, options }, onProgress) {
      const { changesTo } = await import('./studies/changes');
      return lasting(['changes', place, statsOf(stable), options], () =>
        changesTo(place, stable, options, inSteps(onProgress)),
      );
    },
    async worth({ stable, options }, onProgress) {
      const { worthsIn } = await import('./studies/worth');
      return lasting(['worth', statsOf(stable), options], () =>
        worthsIn(stable, options, inSteps(onProgress)),
      );
    },
  };
}
