import type { GameViews } from '../../parts/game-views';
import { DUEL_STUDIES } from './lab/studies';

export const DUEL_VIEWS: GameViews = {
  board: () => import('./DuelBoard.svelte'),
  prospects: () => import('./Prospects.svelte'),
  lab: { studies: DUEL_STUDIES, view: () => import('./lab/DuelLab.svelte') },
};
