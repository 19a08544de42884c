import { bestAmong } from '../../lab/best/best-among';
import { solvePairings } from './solver/pairings';

export const DUEL_TASKS = { bestAmong, solvePairings };

declare module '../../pool/pool' {
  interface Tasks {
    bestAmong: typeof bestAmong;
    solvePairings: typeof solvePairings;
  }
}
