import { z } from 'zod';
import { showNumber } from '../base/locale';
import type { Setting } from '../records/settings';

export const ENTRIES = ['entry', 'entries'] as const;
export const FIGURES = ['figure', 'figures'] as const;

/** The sign that goes with every price, such as `£` or `kr`. Prices are never converted. */
export const CURRENCY: Setting<string> = { id: 'currency', schema: z.string(), initial: '' };

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** `£1,200.50`, or `1,200.50 kr` where the sign is a word. */
export function showMoney(amount: number, sign: string): string {
  const digits = showNumber(amount, { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  return /^\p{L}+\.?$/u.test(sign) ? `${digits} ${sign}` : sign + digits;
}

/** As much of `14 Mar 2021` as is known. */
export function showDate(date: string): string {
  const [year, month, day] = date.split('-');
  return [Number(day), MONTHS[Number(month) - 1], year].filter(Boolean).join(' ');
}
