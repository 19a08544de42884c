import type { Playable } from '../../rules/rule-set';
import { agreedResult, attackersAt, OBJECTIVE } from '../../rules/two-sides';
import { paraBellumAids } from './aids';
import { assessForce, assessModel, assessUnit, effectsOf, POINTS_LIMIT } from './assess';
import { PARA_BELLUM_CALCULATIONS } from './calculations';
import { modelCard, unitCard } from './cards';
import { paraBellumCorrections, settleDamage } from './corrections';
import { PARA_BELLUM_OPTIONS, type ParaBellumOptions } from './options';
import { paraBellumReference } from './reference';
import { PARA_BELLUM_KIT, PARA_BELLUM_SAMPLES } from './samples';
import { enlist, gameOf, openingState, type ParaBellumState } from './state';
import { paraBellumFields, type ParaBellumStats } from './stats';
import { PARA_BELLUM_STORY } from './story';
import { PARA_BELLUM_PROMPTS, step } from './turn';
import { paraBellumTitle, paraBellumView } from './view';
import { paraBellumWords } from './words';

export const paraBellum: Playable<ParaBellumStats, ParaBellumOptions, ParaBellumState> = {
  id: 'para-bellum',
  name: 'Para Bellum',
  blurb: 'Science-fiction battles in 28 mm, with never enough Command Points to go round.',
  credit:
    'From the first design notes for Para Bellum, by the author of Pax Stellarum. They give the stats and the turn; the rest is ours.',
  nouns: { profile: ['model', 'models'], army: ['force', 'forces'] },
  options: PARA_BELLUM_OPTIONS,
  reference: paraBellumReference,
  profile: { fields: paraBellumFields, effects: effectsOf, assess: assessModel, card: modelCard },
  army: {
    shape: 'units',
    traits: () => [POINTS_LIMIT],
    kit: PARA_BELLUM_KIT,
    assessUnit,
    unitCard,
    assess: assessForce,
  },
  aids: paraBellumAids,
  samples: PARA_BELLUM_SAMPLES,
  calculations: PARA_BELLUM_CALCULATIONS,
  campaign: {
    survivors: ({ units }, _, id) => units[id]!.members.map(({ count }) => count),
    attackers: attackersAt,
  },
  game: {
    prompts: PARA_BELLUM_PROMPTS,
    scenario: () => [OBJECTIVE],
    start: openingState,
    step: (state, setup) => step(gameOf(state, setup)),
    result: agreedResult,
    correctable: (state, setup) => paraBellumCorrections(gameOf(state, setup)),
    afterCorrection: (state, _, path) => settleDamage(state, path),
    reinforce: (state, _, side, unit) => enlist(state, side, unit),
    view: (state, setup) => paraBellumView(gameOf(state, setup)),
    words: paraBellumWords,
    title: (state, setup) => paraBellumTitle(gameOf(state, setup)),
    story: PARA_BELLUM_STORY,
  },
};
