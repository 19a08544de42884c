import type { Army } from '#shared/armies/records';
import type { DuelStats } from '#shared/games/duel/combatant';
import type { DuelOptions } from '#shared/games/duel/options';
import type { Contender } from '#shared/rules/one-on-one';
import type { Choices } from '../../../parts/lab-choices';
import type { Study } from '../../../screens/lab/studies';

/** A stable of two or more under study, with the house rules that the Lab has chosen in place of its own. */
export interface StudyProps {
  army: Army;
  combatants: Contender<DuelStats>[];
  options: DuelOptions;
  choices: Choices;
}

export const DUEL_STUDIES: readonly Study<StudyProps>[] = [
  {
    id: 'pairings',
    label: 'Pairings',
    load: () => import('./pairings/PairingsStudy.svelte'),
  },
  { id: 'ranking', label: 'Ranking', load: () => import('./ranking/RankingStudy.svelte') },
  { id: 'fight', label: 'One fight', load: () => import('./fight/FightStudy.svelte') },
  { id: 'changes', label: 'Changes', load: () => import('./changes/ChangesStudy.svelte') },
  { id: 'worth', label: 'Worth', load: () => import('./worth/WorthStudy.svelte') },
  {
    id: 'compare',
    label: 'Compare rules',
    load: () => import('./comparison/ComparisonStudy.svelte'),
  },
  { id: 'best', label: 'Best build', load: () => import('./best/BestBuildStudy.svelte') },
];
