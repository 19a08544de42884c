import { plainLetters } from '../../base/search';

/** The same on every computer, so that a sheet is read alike wherever it is sent. */
const LANGUAGES = 'de de-AT fr es it pt nl sv da nb fi pl cs hu ru'.split(' ');
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const ENGLISH =
  /^(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)$/i;
const WEEKDAY = '';

const keyOf = (name: string): string => plainLetters(name).replace(/\P{L}/gu, '');

let known: Map<string, string> | undefined;

function allNames(): Map<string, string> {
  const names = new Map<string, string>();
  function learn(options: Intl.DateTimeFormatOptions, dates: Date[], meaning: (at: number) => string): void {
    for (const language of LANGUAGES) {
      const format = new Intl.DateTimeFormat(language, options);
      for (const [at, date] of dates.entries())
        for (const { type, value } of format.formatToParts(date))
          if (type === 'month' || type === 'weekday') names.set(keyOf(value), meaning(at));
    }
  }
  const days = Array.from({ length: 7 }, (_, at) => new Date(2020, 0, at + 1));
  const months = MONTHS.map((_, at) => new Date(2020, at, 15));
  // Months come second, since "mar" is also a Tuesday. Some are spelt otherwise after a day's number.
  for (const weekday of ['long', 'short'] as const) learn({ weekday }, days, () => WEEKDAY);
  for (const month of ['long', 'short'] as const)
    for (const day of [undefined, 'numeric'] as const) learn({ month, day }, months, (at) => MONTHS[at]!);
  // As a German spreadsheet has it.
  return names.set('mrz', 'mar');
}

/** `mar` for "March", "März" or "mars", nothing for a day of the week, and any other word as it is. */
export function inEnglish(word: string): string {
  if (ENGLISH.test(word)) return word.slice(0, 3);
  return (known ??= allNames()).get(keyOf(word)) ?? word;
}
