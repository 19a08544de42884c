import type { Entry } from '../collection/entry';
import type { Paint } from '../paints/records';
import type { Records } from '../records/records';
import type { Purchase } from './records';

export type Sort = Purchase['sort'] | 'figures';
export type Expense = Entry | Paint | Purchase;

export const SORT_LABELS: Record<Sort, string> = {
  figures: 'Figures',
  paints: 'Paints',
  tools: 'Tools',
  books: 'Books',
  other: 'Other',
};

export function sortOf(expense: Expense): Sort {
  return expense.kind === 'purchase' ? expense.sort : expense.kind === 'entry' ? 'figures' : 'paints';
}

/** All that was bought but figures. A wanted paint's price is only a quotation, unless it was once bought. */
export function suppliesOf(records: Records): (Paint | Purchase)[] {
  return [
    ...records.all('paint').filter(({ price, bought, stock }) => price && (bought || stock !== 'wanted')),
    ...records.all('purchase').filter(({ wanted }) => !wanted),
  ];
}

/** Figures count as they do on the dashboard: those that are owned. The latest is first, and the undated last. */
export function expensesOf(records: Records): Expense[] {
  const figures = records.all('entry').filter(({ ownership, price }) => price && ownership === 'owned');
  return [...figures, ...suppliesOf(records)]
    .reverse()
    .sort(({ bought: a = '' }, { bought: b = '' }) => Number(a < b) - Number(a > b));
}

/** Summed in hundredths, so as not to drift. */
export function spentOn(expenses: readonly Expense[]): number {
  return expenses.reduce((sum, { price = 0 }) => sum + Math.round(price * 100), 0) / 100;
}
