import { addDays } from 'date-fns/addDays';
import { isExists } from 'date-fns/isExists';
import { lightFormat } from 'date-fns/lightFormat';
import { parse } from 'date-fns/parse';

/** Which comes first in `01/02/2024`. */
export type DateOrder = 'dmy' | 'mdy';

const TIME = /(?:T|,? )\d{1,2}:\d\d.*$/;
const IN_DIGITS = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/;
/** Weekdays, ordinals, "of" and the "t" of "Sept". */
const FILLING = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)| of |(?<=sep)t\b/gi;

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

/** The order that this date alone shows; `either` if it is another day in each, and null if order is no matter. */
export function orderShown(cell: string): DateOrder | 'either' | null {
  const [, first, mark, second] = IN_DIGITS.exec(cell.replace(TIME, '')) ?? [];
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
  const text = cell
    .replace(TIME, '')
    // A year that was formatted as a number shows as `2,024` or `2024.0`.
    .replace(/^([12])[.,\s]?(\d{3})(?:[.,]0+)?$/, '$1$2')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3');
  // A spreadsheet's count of days, from 1954 to 2064, in a cell that has lost its date format.
  if (/^[2-5]\d{4}(\.\d+)?$/.test(text))
    return lightFormat(addDays(new Date(1899, 11, 30), parseInt(text)), 'yyyy-MM-dd');
  const parts = (text.replace(FILLING, ' ').match(/\d+|\p{L}+/gu) ?? []).join(' ');
  const shape = parts
    .replace(/\p{L}{3,}/gu, 'w')
    .replace(/\b\d{4}\b/g, 'Y')
    .replace(/\b\d\d?\b/g, 'n');
  // `Mar-21` is how a spreadsheet shows a month, but `March 21` is a day with no year.
  const form = /^\p{L}{3,}-\d\d$/u.test(text) ? 'MMMM yy' : FORMS[shape];
  if (!form || /\b\p{L}\b/u.test(parts)) return null;
  // Digits alone are a date only with its marks, and not in `£12.2020` or `1 2 3`.
  if (!shape.includes('w') && !(form.startsWith('d') ? IN_DIGITS : /^\d+([-/.]\d+)*$/).test(text))
    return null;
  const shown = orderShown(text);
  const monthFirst = (shown === 'either' ? order : shown) === 'mdy';
  const date = parse(parts, monthFirst ? form.replace('d M', 'M d') : form, AROUND);
  if (!(date.getFullYear() >= 1900 && date.getFullYear() <= 2200)) return null;
  return lightFormat(date, form.includes('d') ? 'yyyy-MM-dd' : form.includes('M') ? 'yyyy-MM' : 'yyyy');
}
