import type { Build } from './build';

/** A build, with its exact mean chance of a win. */
export interface Scored {
  build: Build;
  win: number;
}

/** Chances that agree to this many parts are a tie, since what is left is rounding. */
const PARTS = 1e11;

/** Sorts the better first. */
export function byMerit(a: Scored, b: Scored): number {
  return Math.round(b.win * PARTS) - Math.round(a.win * PARTS) || a.build - b.build;
}

/** The lowest chance with which a build could come before this one. It errs low by more than any rounding. */
export function chanceToBeat(bar: Scored, build: Build): number {
  return (Math.round(bar.win * PARTS) + (build < bar.build ? -0.6 : 0.4)) / PARTS;
}

/** The best `count` of some builds, each once. */
export function bestOf(scored: Scored[], count: number): Scored[] {
  return [...new Map(scored.map((each) => [each.build, each])).values()].sort(byMerit).slice(0, count);
}
