import type { GameViews } from '../../parts/game-views';
import { SKIRMASH_STUDIES } from './lab/studies';
import { BETWEEN_PEOPLE } from './setup/choices';

export const SKIRMASH_VIEWS: GameViews = {
  virtual: {
    setup: () => import('./setup/TableSetup.svelte'),
    play: () => import('./TableGame.svelte'),
    forBout: { table: BETWEEN_PEOPLE },
    againstBot: { table: 'bot' },
  },
  lab: { studies: SKIRMASH_STUDIES, view: () => import('./lab/SkirmashLab.svelte') },
};
