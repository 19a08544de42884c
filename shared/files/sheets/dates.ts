import { addDays } from 'date-fns/addDays';
import { isExists } from 'date-fns/isExists';
import { lightFormat } from 'date-fns/lightFormat';
import { parse } from 'date-fns/parse';
import { dateHabit, type DateOrder } from '../../base/locale';
import { inEnglish } from './month-names';

const TIME = /(?:T|,? (?:(?:at|um|à|kl\.?) )?)\d{1,2}:\d\d.*$|\.$/;
const IN_DIGITS = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/;
const ALL_SHORT = /^\d\d([-/.])\d\d?\1\d\d?$/;
/** Weekdays, ordinals, and the small words of "3rd of May", "le 1er mai" and "3 de mayo de 2026". */
const FILLING =
  /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th|er|º|:[ae])|(?<!\S)(of|den?|le)(?= )/gi;

/** The forms of a date, by its shape: `Y` for four digits, `n` for one or two, and `w` for a word. */
const FORMS: Record<string, string> = {
  Y: 'yyyy',
  'Y n': 'yyyy M',
  'Y n n': 'yyyy M d',
  'Y w': 'yyyy MMMM',
  'Y w n': 'yyyy MMMM d',
  'n Y': 'M yyyy',
  'n n Y': 'd M yyyy',
  'n n n': 'd M yy',
  'n w Y': 'd MMMM yyyy',
  'n w n': 'd MMMM yy',
  'w Y': 'MMMM yyyy',
  'w n Y': 'MMMM d yyyy',
  'w n n': 'MMMM d yy',
};

/** Years of two digits are the hundred around this one, from 1960 to 2059. */
const AROUND = new Date(2010, 0);

/** Without its time, or the day of the week in `Fr., 03.04.2026`. */
const bare = (cell: string): string =>
  cell
    .replace(TIME, '')
    .replace(/^(\p{L}+)\.?,? (?=\d+[-/.]\d+[-/.]\d)/u, (all, day: string) => (isWeekday(day) ? '' : all));

const isWeekday = (word: string): boolean => /^(mon|tue|wed|thu|fri|sat|sun)/i.test(word) || !inEnglish(word);

/** The order that this date alone shows; `either` if it is another day in each, and null if order is no matter. */
export function orderShown(cell: string): 'dmy' | 'mdy' | 'either' | null {
  const [, first, mark, second] = IN_DIGITS.exec(bare(cell)) ?? [];
  if (first === undefined || Number(first) === Number(second)) return null;
  if (Number(second) > 12) return 'mdy';
  return Number(first) > 12 || mark === '.' ? 'dmy' : 'either';
}

/** As much of `2021-03-14` as the cell gives, or null. `order` settles only a date that could be either. */
export function readDate(cell: string, order: DateOrder): string | null {
  if (cell.length > 100) return null;
  // Workbooks and our own exports give every date so, and `parse` would add a third to the time of their import.
  const [, year, month, day] = /^((?:19|20)\d\d)-(\d\d)-(\d\d)$/.exec(cell) ?? [];
  if (year) return isExists(Number(year), Number(month) - 1, Number(day)) ? cell : null;
  const text = bare(cell)
    // A year that was formatted as a number shows as `2,024` or `2024.0`.
    .replace(/^([12])[.,\s]?(\d{3})(?:[.,]0+)?$/, '$1$2')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  // A spreadsheet's count of days, from 1954 to 2064, in a cell that has lost its date format.
  if (/^[2-5]\d{4}(\.\d+)?$/.test(text))
    return lightFormat(addDays(new Date(1899, 11, 30), parseInt(text)), 'yyyy-MM-dd');
  if (order === 'ymd' && ALL_SHORT.test(text)) return readDate((text < '6' ? '20' : '19') + text, order);
  const written = text.replace(FILLING, ' ').match(/\d+|\p{L}+/gu) ?? [];
  if (written.length > 4 || !/\d/.test(text)) return null;
  const words = written.flatMap((part) => (/\d/.test(part) ? part : inEnglish(part) || []));
  // The first "mar" of "mar. 3 mars 2026" is a Tuesday.
  const parts = words.slice(Number(words.length === 4 && words[0] === 'mar')).join(' ');
  const shape = parts
    .replace(/\p{L}{3,}/gu, 'w')
    .replace(/\b\d{4}\b/g, 'Y')
    .replace(/\b\d\d?\b/g, 'n');
  // `Mar-21` is how a spreadsheet shows a month, but `March 21` is a day with no year.
  const form = /^\p{L}{3,}\.?-\d\d$/u.test(text) ? 'MMMM yy' : FORMS[shape];
  if (!form || /\b\p{L}\b/u.test(parts)) return null;
  // Digits alone are a date only with its marks, and not in `£12.2020` or `1 2 3`.
  if (!shape.includes('w') && !(form.startsWith('d') ? IN_DIGITS : /^\d+(([-/.]|\. )\d+)*$/).test(text))
    return null;
  const shown = orderShown(text);
  const monthFirst = (shown === 'either' ? order : shown) === 'mdy';
  const date = parse(parts, monthFirst ? form.replace('d M', 'M d') : form, AROUND);
  if (!(date.getFullYear() >= 1900 && date.getFullYear() <= 2200)) return null;
  return lightFormat(date, form.includes('d') ? 'yyyy-MM-dd' : form.includes('M') ? 'yyyy-MM' : 'yyyy');
}

/** A Swede or a Canadian puts the year first in `26-04-03`, but not in `14/03/21`. */
const hasYearFirst = (cell: string, afterYear: string | undefined): boolean =>
  afterYear !== undefined && ALL_SHORT.exec(bare(cell))?.[1] === afterYear && readDate(cell, 'ymd') !== null;

/** A date as the user types it: where it could be either, it is as they are used to. */
export function readTypedDate(text: string): string | null {
  const { afterYear, yearLast } = dateHabit();
  // In a sheet from anywhere, points put the day first. An American's own typing is another matter.
  const typed = yearLast === 'mdy' ? text.replace(/^(\d\d?)\.(\d\d?)\./, '$1/$2/') : text;
  return readDate(typed, hasYearFirst(typed, afterYear) ? 'ymd' : yearLast);
}

/** A date that the rest of its sheet does not settle. */
export interface UnclearDate {
  cell: string;
  /** Each gives another day. */
  orders: DateOrder[];
  /** How the user would mean it, unless the sheet's other dates disagree among themselves. */
  usual?: DateOrder;
}

/** The order of a sheet's dates, which any one of them may show. If it is unclear, the user must be told or asked. */
export function settleOrder(cells: readonly string[]): { order: DateOrder; unclear?: UnclearDate } {
  const shown = cells.map(orderShown);
  const evidence = (['dmy', 'mdy'] as const).filter((order) => shown.includes(order));
  const habit = dateHabit();
  // `26-04-03` looks like proof that the day is first, but not to those who write the year first.
  const mayBeYearFirst = cells.every((cell, at) => !shown[at] || hasYearFirst(cell, habit.afterYear));
  const cell = mayBeYearFirst
    ? cells.find((_, at) => shown[at])
    : cells[evidence.length === 1 ? -1 : shown.indexOf('either')];
  const order = evidence[0] ?? 'dmy';
  if (cell === undefined) return { order };
  const orders: DateOrder[] = evidence.length === 1 ? evidence : ['dmy', 'mdy'];
  if (mayBeYearFirst) return { order, unclear: { cell, orders: ['ymd', ...orders], usual: 'ymd' } };
  return { order, unclear: { cell, orders, ...(evidence.length === 0 && { usual: habit.yearLast }) } };
}

export const ORDER_LABELS: Record<DateOrder, string> = {
  dmy: 'The day comes first',
  mdy: 'The month comes first',
  ymd: 'The year comes first',
};
