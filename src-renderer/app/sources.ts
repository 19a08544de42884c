import type { Records } from '#shared/records/records';
import type { Findable } from '../navigation/findable';
import type { GameScreens } from '../parts/game-views';

/** What the palette searches beside screens and commands. Each is loaded when the palette first opens. */
export const SOURCES: readonly (() => Promise<{
  findables(records: Records, games: GameScreens): Findable[];
}>)[] = [
  () => import('../screens/armies/findables'),
  () => import('../screens/events/campaigns/findables'),
  () => import('../screens/collection/findables'),
  () => import('../screens/collection/paints/findables'),
  () => import('../screens/collection/projects/findables'),
  () => import('../screens/events/findables'),
  () => import('../screens/play/findables'),
  () => import('../screens/play/results/findables'),
  () => import('../screens/play/scenarios/findables'),
  () => import('../screens/rules/findables'),
  () => import('../screens/lab/findables'),
  () => import('../screens/manual/findables'),
];
