import type { Force, Unit } from '../../engine/setup';
import type { Playable } from '../../rules/rule-set';
import { agreedResult, attackersAt, OBJECTIVE } from '../../rules/two-sides';
import { paraBellumAids } from './aids';
import { assessForce, assessModel, assessUnit, effectsOf, POINTS_LIMIT } from './assess';
import { PARA_BELLUM_CALCULATIONS } from './calculations';
import { modelCard, unitCard } from './cards';
import { paraBellumCorrections, settleDamage } from './corrections';
import { inventedChapters, PARA_BELLUM_INVENTABLES, profileFields, settled } from './inventions';
import { PARA_BELLUM_OPTIONS, type ParaBellumOptions } from './options';
import { paraBellumReference } from './reference';
import { PARA_BELLUM_KIT, PARA_BELLUM_SAMPLES } from './samples';
import { enlist, gameOf, openingState, type ParaBellumState } from './state';
import type { ParaBellumStats } from './stats';
import { PARA_BELLUM_STORY } from './story';
import { PARA_BELLUM_PROMPTS, step } from './turn';
import { paraBellumTitle, paraBellumView } from './view';
import { paraBellumWords } from './words';

type Models = { stats: ParaBellumStats };

function settling<Some extends Models>(models: Some, options: ParaBellumOptions): Some {
  return { ...models, stats: settled(models.stats, options) };
}

function settledUnit(unit: Unit<ParaBellumStats>, options: ParaBellumOptions): Unit<ParaBellumStats> {
  return { ...unit, members: unit.members.map((member) => settling(member, options)) };
}

function settledForce(force: Force<ParaBellumStats>, options: ParaBellumOptions): Force<ParaBellumStats> {
  return { ...force, units: force.units.map((unit) => settledUnit(unit, options)) };
}

export const paraBellum: Playable<ParaBellumStats, ParaBellumOptions, ParaBellumState> = {
  id: 'para-bellum',
  name: 'Para Bellum',
  blurb: 'Science-fiction battles in 28 mm, with never enough Command Points to go round.',
  credit:
    'From the first design notes for Para Bellum, by the author of Pax Stellarum. They give the stats and the turn; the rest is ours.',
  nouns: { profile: ['model', 'models'], army: ['force', 'forces'] },
  options: [...PARA_BELLUM_OPTIONS, ...PARA_BELLUM_INVENTABLES.map(({ option }) => option)],
  inventables: PARA_BELLUM_INVENTABLES,
  reference: (options) => [...paraBellumReference(options), ...inventedChapters(options)],
  profile: {
    fields: profileFields,
    settled,
    effects: (stats, options) => effectsOf(settled(stats, options), options),
    assess: (stats, options) => assessModel(settled(stats, options)),
    card: (name, stats, options) => modelCard(name, settled(stats, options), options),
  },
  army: {
    shape: 'units',
    traits: () => [POINTS_LIMIT],
    kit: PARA_BELLUM_KIT,
    assessUnit: (unit, options) => assessUnit(settledUnit(unit, options)),
    unitCard: (unit, options) => unitCard(settledUnit(unit, options), options),
    assess: (force, options) => assessForce(settledForce(force, options), options),
  },
  aids: (options, forces) =>
    paraBellumAids(
      options,
      forces.map((force) => settledForce(force, options)),
    ),
  samples: PARA_BELLUM_SAMPLES,
  calculations: PARA_BELLUM_CALCULATIONS.map(({ asAttacker, asTarget, ...calculation }) => ({
    ...calculation,
    asAttacker: asAttacker && ((figures, options) => asAttacker(settling(figures, options), options)),
    asTarget: asTarget && ((figures, options) => asTarget(settling(figures, options), options)),
  })),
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
