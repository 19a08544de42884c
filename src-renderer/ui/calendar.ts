/** `2021-03-14T18:22:01`, by the user's own clock. */
export function wallTimeOf(time: string | number): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
}

/** The day by the user's own clock: an evening's painting must not fall on tomorrow. */
export function dayOf(time: string | number): string {
  return wallTimeOf(time).slice(0, 10);
}

export function today(): string {
  return dayOf(Date.now());
}

/** "25 Dec 2026, 14:05", in the user's own way. */
export function when(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
