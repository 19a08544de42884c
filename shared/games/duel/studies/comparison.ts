import { averageOf } from '../../../lab/distribution';
import { meanOdds, type OddsTable } from '../../../rules/pairings';

/** A pairing whose favourite wins at least this often is hardly worth playing. */
export const ONE_SIDED = 0.9;

/** What a stable's fights are like, taken all together. */
export interface Balance {
  draws: number;
  turns: number;
  /** The share of the pairings that are one-sided. */
  oneSided: number;
  /** The highest of the combatants' mean chances of winning, the lowest, and their standard deviation. */
  strongest: number;
  weakest: number;
  spread: number;
}

export function balanceOf(table: OddsTable): Balance {
  const pairings = table.flat().filter((odds) => odds !== null);
  const { draw, turns, win } = meanOdds(pairings)!;
  const wins = table.map((row) => meanOdds(row)!.win);
  return {
    draws: draw,
    turns,
    oneSided: averageOf(pairings.map((odds) => Number(Math.max(odds.win, odds.loss) >= ONE_SIDED))),
    strongest: Math.max(...wins),
    weakest: Math.min(...wins),
    spread: Math.sqrt(averageOf(wins.map((each) => (each - win) ** 2))),
  };
}
