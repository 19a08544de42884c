// Numbers and dates for people to read. What is stored, or read by a program, never goes by the user's locale.

/** Holds until a window or a command says otherwise, so that sentences in JSON are the same on every computer. */
const FIXED = 'en-GB';

let locale = FIXED;
const formats = new Map<string, Intl.NumberFormat>();

/** From now on, this thread writes for a reader in this locale, or with none for a program. */
export function showFor(reader = FIXED): void {
  locale = reader;
  formats.clear();
}

export function usersLocale(): string {
  return new Intl.NumberFormat().resolvedOptions().locale;
}

/** The digits are always 0 to 9, since a number that is shown in a field must read back. */
export function showNumber(value: number, options?: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  if (!formats.has(key))
    formats.set(key, new Intl.NumberFormat(locale, { ...options, numberingSystem: 'latn' }));
  return formats.get(key)!.format(value);
}

export function showDay(time: string): string {
  return new Date(time).toLocaleDateString(locale, { dateStyle: 'long' });
}

export type DecimalMark = '.' | ',';

export function decimalMark(): DecimalMark {
  return showNumber(0.5).includes(',') ? ',' : '.';
}

/** A number as it stands in a field: every digit, and no thousands marks. */
export function showDigits(value: number): string {
  return Number.isInteger(value) ? String(value) : String(value).replace('.', decimalMark());
}

/** An average or a share, always to so many places. */
export function showFixed(value: number, decimals: number): string {
  return value.toFixed(decimals).replace('.', decimalMark());
}

/** Which comes first in `01/02/2024`, or in `24-02-01`. */
export type DateOrder = 'dmy' | 'mdy' | 'ymd';

interface DateHabit {
  /** What follows the year, for a reader who writes it first. */
  afterYear?: string;
  /** The order of a date whose year is last. */
  yearLast: 'dmy' | 'mdy';
}

export function dateHabit(): DateHabit {
  const parts = new Intl.DateTimeFormat(locale, { calendar: 'gregory' }).formatToParts(0);
  const afterYear = parts[0]?.type === 'year' ? parts[1]?.value.trim() : undefined;
  // Swedes write 2026-04-03, but also 3/4.
  const dayAndMonth = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'numeric' }).formatToParts(0);
  return { afterYear, yearLast: dayAndMonth[0]?.type === 'month' ? 'mdy' : 'dmy' };
}

/** The reader's country, such as `DE`, or the likeliest for their language. */
export function region(): string {
  return new Intl.Locale(locale).maximize().region ?? '';
}
