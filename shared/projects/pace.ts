import { paintingsOf } from '../collection/paintings';
import { paintedOf, type Stage } from '../collection/stages';
import type { Line } from './board';
import { dayAfter, daysBetween } from './days';
import type { Project } from './records';

/** Rates are in figures painted a day. Today counts both as a day spent and as a day left. */
export interface Pace {
  soFar: number;
  /** Null with no date, and 0 or less once it has passed. */
  daysLeft: number | null;
  /** Null unless there are figures left, and days in which to paint them. */
  needed: number | null;
  /** The day on which the pace so far would finish it. */
  finish: string | null;
}

/** A forecast further off than this tells nobody anything. */
const MOST_DAYS = 100 * 365;

export function paceOf(
  { begun, due }: Pick<Project, 'begun' | 'due'>,
  lines: readonly Line[],
  left: number,
  stages: readonly Stage[],
  today: string,
): Pace {
  let painted = 0;
  for (const line of lines) {
    if (!line.entry) continue;
    const since = paintingsOf(line.entry, stages).reduce(
      (sum, { on, count }) => sum + (on >= begun ? count : 0),
      0,
    );
    // Figures that were painted before it began fill an army's ranks first, so spares painted since are no progress.
    const before = paintedOf(line.entry, stages) - since;
    painted += Math.max(0, paintedOf(line, stages) - before);
  }
  const spent = Math.max(1, daysBetween(begun, today) + 1);
  const daysLeft = due ? daysBetween(today, due) + 1 : null;
  const toGo = Math.ceil((left * spent) / painted);
  return {
    soFar: painted / spent,
    daysLeft,
    needed: daysLeft !== null && daysLeft > 0 && left > 0 ? left / daysLeft : null,
    finish: left > 0 && toGo <= MOST_DAYS ? dayAfter(today, toGo - 1) : null,
  };
}
