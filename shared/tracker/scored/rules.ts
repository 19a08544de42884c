import type { JsonObject } from '../../base/json';
import { leadIn, totalsIn } from '../../engine/sheet/totals';
import { SCORED_ID } from '../../rules/games';
import type { Playable, RuleSet } from '../../rules/rule-set';
import { attackersAt } from '../../rules/two-sides';
import { correctionsOf, settleWounds } from './corrections';
import { MOVE, step } from './moves';
import { enlist, type State, type TableAction } from './state';
import { storyOf } from './story';
import { openingState } from './turns';
import { viewOf } from './view';
import { turnInWords, wordsOf } from './words';

/** The rules of a game of which only the score is kept. Its armies, and their cards, are those of `lists`. */
export function scoredRules(
  { nouns, profile, army, samples }: RuleSet,
  actions: readonly TableAction[],
): Playable<JsonObject, JsonObject, State> {
  return {
    id: SCORED_ID,
    name: 'Score sheet',
    blurb: 'For any game and two to six players, with armies or without: points, rounds, clocks and wounds.',
    credit: 'Played by the rules of your own game.',
    nouns,
    profile,
    army,
    samples,
    options: [],
    reference: () => [],
    campaign: {
      survivors: ({ units }, _, id) => units[id]!.groups.map(({ left }) => left),
      attackers: attackersAt,
    },
    game: {
      prompts: [MOVE, ...actions.flatMap(({ prompts }) => prompts)],
      start: openingState,
      step: (state, setup) => step({ state, setup }, actions),
      result(state, setup) {
        if (state.stage !== 'over') return null;
        if (state.ending !== 'open') return { winner: Number(state.ending) };
        return { winner: leadIn(totalsIn(state, setup)!)?.side ?? null };
      },
      correctable: (state, setup) => correctionsOf({ state, setup }),
      afterCorrection: (state, setup, path) => settleWounds({ state, setup }, path),
      reinforce: (state, _, side, unit) => enlist(state, side, unit),
      view: (state, setup) => viewOf({ state, setup }),
      words: (setup) => wordsOf(setup, actions),
      title: (state, setup) => turnInWords({ state, setup }).join(' · '),
      story: storyOf(actions),
      turn: ({ round, turn, stage }) => (stage === 'playing' ? `${round}:${turn}` : `${round}:end`),
    },
  };
}
