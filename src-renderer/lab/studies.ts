import type { Component } from 'svelte';
import type { JsonObject } from '#shared/json';
import type { Army, Records } from '#shared/library/records';
import type { DuelStats } from '#shared/rules/duel/combatant';
import type { DuelOptions } from '#shared/rules/duel/options';
import type { Contender } from '#shared/rules/one-on-one';
import type { SkirmashOptions } from '#shared/rules/skirmash/options';
import type { Choices } from './choices';
import { sidesIn, sidesOnOffer } from './matches/sides';

/** A stable of two or more under study, with the house rules that the Lab has chosen in place of its own. */
export interface StudyProps {
  army: Army;
  combatants: Contender<DuelStats>[];
  options: DuelOptions;
  choices: Choices;
}

/** For a study that needs house rules and no stable. */
export interface RulesStudyProps<Options = JsonObject> {
  options: Options;
  houseRulesId: string | null;
  choices: Choices;
}

export interface Study<Props extends object> {
  /** Its route is `#/lab/ID`, so no two studies share one, even of different games. */
  id: string;
  label: string;
  /** The armies that it has been given, whose house rules hold until others are chosen. */
  armiesIn?(choices: Choices, records: Records): (string | null)[];
  load(): Promise<{ default: Component<Props> }>;
}

// Each game's tabs, in order.

export const DUEL_STUDIES: readonly Study<StudyProps>[] = [
  { id: 'pairings', label: 'Pairings', load: () => import('./pairings/PairingsStudy.svelte') },
  { id: 'ranking', label: 'Ranking', load: () => import('./ranking/RankingStudy.svelte') },
  { id: 'fight', label: 'One fight', load: () => import('./fight/FightStudy.svelte') },
  { id: 'changes', label: 'Changes', load: () => import('./changes/ChangesStudy.svelte') },
  { id: 'worth', label: 'Worth', load: () => import('./worth/WorthStudy.svelte') },
  { id: 'compare', label: 'Compare rules', load: () => import('./comparison/ComparisonStudy.svelte') },
  { id: 'best', label: 'Best build', load: () => import('./best/BestBuildStudy.svelte') },
];

export const SKIRMASH_STUDIES: readonly Study<RulesStudyProps<SkirmashOptions>>[] = [
  {
    id: 'attacks',
    label: 'Attacks',
    armiesIn: (choices) => [choices.get('attackers'), choices.get('targets')],
    load: () => import('./attacks/AttacksStudy.svelte'),
  },
  {
    id: 'matches',
    label: 'Matches',
    armiesIn: (choices, records) => sidesIn(choices, sidesOnOffer(records)).map(({ rollId }) => rollId),
    load: () => import('./matches/MatchesStudy.svelte'),
  },
  { id: 'stamina', label: 'Stamina', load: () => import('./stamina/StaminaStudy.svelte') },
];
