/** Which comes first in `01/02/2024`. */
export type DateOrder = 'dmy' | 'mdy';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const TIME = /(?:T|,? )\d{1,2}:\d\d.*$/;
const IN_DIGITS = /^(\d{1,2})([-/.]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/;

/** The order that this date alone shows; `either` if it is another day in each, and null if order is no matter. */
export function orderShown(cell: string): DateOrder | 'either' | null {
  const [, first, mark, second] = IN_DIGITS.exec(cell.replace(TIME, '')) ?? [];
  if (first === undefined || Number(first) === Number(second)) return null;
  if (Number(second) > 12) return 'mdy';
  return Number(first) > 12 || mark === '.' ? 'dmy' : 'either';
}

/** As much of `2021-03-14` as the cell gives, or null. `order` settles only a date that could be either. */
export function readDate(cell: string, order: DateOrder): string | null {
  // A year that was formatted as a number shows as `2,024` or `2024.0`.
  const text = cell.replace(TIME, '').replace(/^([12])[.,\s]?(\d{3})(?:[.,]0+)?$/, '$1$2');
  const iso = /^(\d{4})(?:[-/.](\d{1,2})(?:[-/.](\d{1,2}))?)?$|^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (iso) return checked(iso[1] ?? iso[4]!, iso[2] ?? iso[5], iso[3] ?? iso[6]);
  const digits = IN_DIGITS.exec(text);
  if (digits) {
    const shown = orderShown(text);
    const monthFirst = (shown === 'either' ? order : shown) === 'mdy';
    return checked(digits[4]!, digits[monthFirst ? 1 : 3], digits[monthFirst ? 3 : 1]);
  }
  const month = /^(\d{1,2})[-/.](\d{4})$/.exec(text);
  if (month) return checked(month[2]!, month[1]);
  // A spreadsheet's count of days, from 1954 to 2064, in a cell that has lost its date format.
  if (/^[2-5]\d{4}(\.\d+)?$/.test(text))
    return new Date(Date.UTC(1899, 11, 30 + parseInt(text))).toISOString().slice(0, 10);
  return inWords(text.toLowerCase());
}

/** `14 March 2021`, `Sun, Mar 14th, 2021`, `14-Mar-21` or `March 2021`. */
function inWords(text: string): string | null {
  const words = text
    .replace(/^(mon|tue|wed|thu|fri|sat|sun)[a-z]*|(?<=\d)(st|nd|rd|th)| of /g, ' ')
    .match(/[a-z]+/g);
  const month =
    words?.length === 1 && words[0].length >= 3 ? MONTHS.findIndex((name) => name.startsWith(words[0])) : -1;
  const [first, second, third] = text.match(/\d+/g) ?? [];
  if (month < 0 || first === undefined || third !== undefined) return null;
  if (second === undefined)
    return first.length === 4 || /^\D+-\d\d$/.test(text) ? checked(first, month + 1) : null;
  return first.length === 4 ? checked(first, month + 1, second) : checked(second, month + 1, first);
}

function checked(year: string, month?: string | number, day?: string): string | null {
  const full = Number(year) + (year.length !== 2 ? 0 : Number(year) < 60 ? 2000 : 1900);
  if (full < 1900 || full > 2200 || (day?.length ?? 0) > 2) return null;
  const date = new Date(Date.UTC(full, Number(month ?? 1) - 1, Number(day ?? 1)));
  if (date.getUTCMonth() + 1 !== Number(month ?? 1) || date.getUTCFullYear() !== full) return null;
  const parts = day ? [full, month, day] : month ? [full, month] : [full];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
