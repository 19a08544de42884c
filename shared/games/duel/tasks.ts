import { solvePairings } from './solver/pairings';
import { bestAmong } from './studies/best/best-among';

export const DUEL_TASKS = { bestAmong, solvePairings };

declare module '../../base/pool' {
  interface Tasks {
    bestAmong: typeof bestAmong;
    solvePairings: typeof solvePairings;
  }
}
