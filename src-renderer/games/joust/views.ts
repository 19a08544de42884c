import type { GameViews } from '../../parts/game-views';

export const JOUST_VIEWS: GameViews = { board: () => import('./JoustBoard.svelte') };
