/** How a workbook shows a number, where that changes what it means. A number is the digits that it is padded to. */
export type CellFormat = 'plain' | 'percent' | 'date' | 'month' | number;

const DAY = 86_400_000;

/** From a number format's id, and its code if the workbook defines one. Ids below 164 are built in. */
export function cellFormat(id: number, code: string | undefined): CellFormat {
  if (code === undefined) {
    if (id === 9 || id === 10) return 'percent';
    if (id === 17) return 'month';
    return (id >= 14 && id <= 16) || id === 22 || (id >= 27 && id <= 31) ? 'date' : 'plain';
  }
  const marks = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '');
  if (/d/i.test(marks)) return 'date';
  if (/y/i.test(marks)) return 'month';
  if (marks.includes('%')) return 'percent';
  return /^0{2,20}$/.test(marks) ? marks.length : 'plain';
}

/** A stored number as text: `40%`, `2021-03-14`, `007`, or plain digits with a decimal point. */
export function showNumber(stored: string, format: CellFormat, from1904: boolean): string {
  if (format === 'plain' && stored.length < 10 && !/e|\.\d*0$/i.test(stored)) return stored;
  const value = Number(stored);
  if (stored === '' || !Number.isFinite(value)) return stored;
  // A spreadsheet shows 15 digits, which hides the noise of binary fractions.
  const digits = (number: number): string => String(Number(number.toPrecision(15)));
  if (format === 'percent') return `${digits(value * 100)}%`;
  if (typeof format === 'number') return digits(value).padStart(format, '0');
  if (format === 'plain' || value < 1 || value > 2_900_000) return digits(value);
  const epoch = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  return new Date(epoch + Math.floor(value) * DAY).toISOString().slice(0, format === 'month' ? 7 : 10);
}
