import type { Playable } from '../../rules/rule-set';
import { duelAids } from './aids';
import { DUEL_CALCULATIONS } from './calculations';
import { DUEL_CAMPAIGN } from './campaign';
import { duelOf, type DuelStats } from './combatant';
import { capHealth, duelCorrections } from './corrections';
import { checkOptions, DUEL_OPTIONS, type DuelOptions } from './options';
import { assessCombatant, combatantCard, duelFields } from './profile';
import { duelReference } from './reference';
import { DUEL_SAMPLES } from './samples';
import { openingState, resultOf, type DuelState } from './state';
import { DUEL_STORY } from './story';
import { DUEL_PROMPTS, step } from './turn';
import { duelWords, turnTitle } from './words';

export const duel: Playable<DuelStats, DuelOptions, DuelState> = {
  id: 'duel',
  name: 'Duel',
  blurb: 'Two combatants, a strip of squares and a handful of dice. Small enough to play in bed.',
  credit: 'From "Wargaming in bed", on the Deathzap blog.',
  nouns: { profile: ['combatant', 'combatants'], army: ['stable', 'stables'] },
  options: DUEL_OPTIONS,
  checkOptions,
  reference: duelReference,
  profile: { fields: duelFields, assess: assessCombatant, card: combatantCard },
  army: { shape: 'stable' },
  aids: duelAids,
  samples: DUEL_SAMPLES,
  bouts: { knockedOut: ({ sides: [a, b] }) => [a.health <= 0, b.health <= 0] },
  solver: () => import('./solver/pairings'),
  campaign: DUEL_CAMPAIGN,
  calculations: DUEL_CALCULATIONS,
  game: {
    prompts: DUEL_PROMPTS,
    start: (setup) => openingState(duelOf(setup)),
    step: (state, setup) => step(state, duelOf(setup)),
    result: resultOf,
    correctable: (_, setup) => duelCorrections(setup),
    afterCorrection: capHealth,
    words: duelWords,
    title: turnTitle,
    story: DUEL_STORY,
  },
};
