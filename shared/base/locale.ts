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
  return new Intl.DateTimeFormat().resolvedOptions().locale;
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
