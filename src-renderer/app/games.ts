import { ATTACK } from '#shared/tracker/attacks/action';
import { DUEL_VIEWS } from '../games/duel/views';
import { OWN_RULES } from '../games/home-made/views';
import { JOUST_VIEWS } from '../games/joust/views';
import { SKIRMASH_VIEWS } from '../games/skirmash/views';
import type { GameScreens } from '../parts/game-views';

export const GAME_SCREENS: GameScreens = {
  views: { duel: DUEL_VIEWS, joust: JOUST_VIEWS, skirmash: SKIRMASH_VIEWS },
  actions: { [ATTACK]: () => import('../parts/attacks/AttackDialog.svelte') },
  ownRules: OWN_RULES,
};
