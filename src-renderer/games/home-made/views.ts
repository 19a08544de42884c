import type { GameScreens } from '../../parts/game-views';

export const OWN_RULES: GameScreens['ownRules'] = {
  start: () => import('./editor/NewRuleSet.svelte'),
  editor: () => import('./editor/Editor.svelte'),
  menu: () => import('./editor/RuleSetMenu.svelte'),
};
