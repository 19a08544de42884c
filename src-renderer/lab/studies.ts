import type { Component } from 'svelte';
import type { Army } from '#shared/library/records';
import type { DuelStats } from '#shared/rules/duel/combatant';
import type { DuelOptions } from '#shared/rules/duel/options';
import type { Contender } from '#shared/rules/one-on-one';

/** The stable under study, with the house rules that the Lab has chosen in place of its own. */
export interface StudyProps {
  army: Army;
  combatants: Contender<DuelStats>[];
  options: DuelOptions;
}

export interface Study {
  /** Its route is `#/lab/ID`. */
  id: string;
  label: string;
  load(): Promise<{ default: Component<StudyProps> }>;
}

/** The Lab's tabs, in order. */
export const STUDIES: readonly Study[] = [
  { id: 'pairings', label: 'Pairings', load: () => import('./PairingsStudy.svelte') },
  { id: 'ranking', label: 'Ranking', load: () => import('./RankingStudy.svelte') },
];
