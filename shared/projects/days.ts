const DAY = 86_400_000;

export const DAYS = ['day', 'days'] as const;

/** Negative if the second is the earlier. */
export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY);
}

export function dayAfter(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY).toISOString().slice(0, 10);
}

/** A month's days, after a null for each day of its first week that is the month before's. Day 1 is Monday. */
export function daysOfMonth(month: string, weekStart = 1): (string | null)[] {
  const first = `${month}-01`;
  const days = Array.from({ length: 31 }, (_, at) => dayAfter(first, at)).filter((day) =>
    day.startsWith(month),
  );
  return [...Array<null>((new Date(first).getUTCDay() + 7 - weekStart) % 7).fill(null), ...days];
}

/** The most days in a row among these. */
export function longestRun(days: Iterable<string>): number {
  const sorted = [...new Set(days)].sort();
  let [run, longest] = [0, 0];
  sorted.forEach((day, at) => {
    run = at > 0 && daysBetween(sorted[at - 1]!, day) === 1 ? run + 1 : 1;
    longest = Math.max(longest, run);
  });
  return longest;
}
