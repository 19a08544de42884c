import type { Component } from 'svelte';
import type { Army } from '#shared/armies/records';
import type { JsonObject } from '#shared/base/json';
import type { DuelStats } from '#shared/games/duel/combatant';
import type { DuelOptions } from '#shared/games/duel/options';
import type { SkirmashOptions } from '#shared/games/skirmash/options';
import type { Records } from '#shared/records/records';
import type { Contender } from '#shared/rules/one-on-one';
import { sidesIn, sidesOnOffer } from '../../games/skirmash/lab/matches/sides';
import type { Choices } from '../../parts/lab-choices';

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
  {
    id: 'pairings',
    label: 'Pairings',
    load: () => import('../../games/duel/lab/pairings/PairingsStudy.svelte'),
  },
  { id: 'ranking', label: 'Ranking', load: () => import('../../games/duel/lab/ranking/RankingStudy.svelte') },
  { id: 'fight', label: 'One fight', load: () => import('../../games/duel/lab/fight/FightStudy.svelte') },
  { id: 'changes', label: 'Changes', load: () => import('../../games/duel/lab/changes/ChangesStudy.svelte') },
  { id: 'worth', label: 'Worth', load: () => import('../../games/duel/lab/worth/WorthStudy.svelte') },
  {
    id: 'compare',
    label: 'Compare rules',
    load: () => import('../../games/duel/lab/comparison/ComparisonStudy.svelte'),
  },
  { id: 'best', label: 'Best build', load: () => import('../../games/duel/lab/best/BestBuildStudy.svelte') },
];

export const SKIRMASH_STUDIES: readonly Study<RulesStudyProps<SkirmashOptions>>[] = [
  {
    id: 'attacks',
    label: 'Attacks',
    armiesIn: (choices) => [choices.get('attackers'), choices.get('targets')],
    load: () => import('../../games/skirmash/lab/attacks/AttacksStudy.svelte'),
  },
  {
    id: 'matches',
    label: 'Matches',
    armiesIn: (choices, records) => sidesIn(choices, sidesOnOffer(records)).map(({ rollId }) => rollId),
    load: () => import('../../games/skirmash/lab/matches/MatchesStudy.svelte'),
  },
  {
    id: 'stamina',
    label: 'Stamina',
    load: () => import('../../games/skirmash/lab/stamina/StaminaStudy.svelte'),
  },
];
