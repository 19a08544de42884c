interface Dated {
  madeAt: string;
  beforeRestore: boolean;
}

const DAY_MS = 86_400_000;
const KEPT_LATEST = 12;
const KEPT_BEFORE_RESTORES = 5;

/**
 * The newest backup of each period is kept, for so many periods. Only periods that have a backup count, so a
 * library that is left alone for years loses none.
 */
const PERIODS: [count: number, periodOf: (madeAt: string) => string | number][] = [
  [7, (madeAt) => madeAt.slice(0, 10)],
  // Day 0 was a Thursday, and a week starts on Monday.
  [5, (madeAt) => Math.floor((Date.parse(madeAt) / DAY_MS + 3) / 7)],
  [24, (madeAt) => madeAt.slice(0, 7)],
];

/** The backups that are no longer wanted, given all of them with the newest first. Their times may be in any order. */
export function thinnedOut<Backup extends Dated>(backups: readonly Backup[]): Backup[] {
  const kept = new Set([
    ...backups.slice(0, KEPT_LATEST),
    ...backups.filter(({ beforeRestore }) => beforeRestore).slice(0, KEPT_BEFORE_RESTORES),
  ]);
  for (const [count, periodOf] of PERIODS) {
    const periods = backups.map(({ madeAt }) => periodOf(madeAt));
    const newest = backups.filter((_, index) => periods.indexOf(periods[index]!) === index);
    for (const backup of newest.slice(0, count)) kept.add(backup);
  }
  return backups.filter((backup) => !kept.has(backup));
}
