import { z } from 'zod';
import { decimalMark, showNumber } from '../base/locale';
import { readPrice } from '../base/numbers';
import type { Records } from '../records/records';
import { readSetting, type Setting } from '../records/settings';

export const ENTRIES = ['entry', 'entries'] as const;
export const FIGURES = ['figure', 'figures'] as const;

/** The sign that goes with every price, such as `£` or `kr`. Prices are never converted. */
export const CURRENCY: Setting<string> = { id: 'currency', schema: z.string(), initial: '' };

/** Until it has, the sign may only be a guess, and that of an imported sheet takes its place. */
export function hasPrices(records: Records): boolean {
  return (['entry', 'paint', 'purchase'] as const).some((kind) =>
    records.all(kind).some(({ price }) => price !== undefined),
  );
}

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** `£1,200.50`, or `1,200.50 kr` where the sign is a word. */
export function showMoney(amount: number, sign: string): string {
  const digits = showNumber(amount, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  return /^\p{L}+\.?$/u.test(sign) ? `${digits} ${sign}` : sign + digits;
}

/** A price as the user types it, or as `showMoney` wrote it. */
export function readMoney(text: string, sign: string): number | null {
  return readPrice(text.replace(sign, '').trim(), decimalMark());
}

/** The library's sign, once a sheet with this one has been imported. */
export function signAfter(records: Records, ofSheet: string): string {
  const own = readSetting(records, CURRENCY);
  return ofSheet && !(own && hasPrices(records)) ? ofSheet : own;
}

/** As much of `14 Mar 2021` as is known. */
export function showDate(date: string): string {
  const [year, month, day] = date.split('-');
  return [Number(day), MONTHS[Number(month) - 1], year].filter(Boolean).join(' ');
}
