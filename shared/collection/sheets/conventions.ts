import type { DateOrder, DecimalMark } from '../../base/locale';
import { quote } from '../../base/words';
import { ORDER_LABELS, readDate, settleOrder } from '../../files/sheets/dates';
import { splitComment } from '../../files/sheets/layout';
import { currencyOf, readAsThousands, settleDecimal } from '../../base/numbers';
import { place, type Row, type Sheet } from '../../files/sheets/sheet';
import type { Choices, Column, Question } from './plan-types';
import type { Role } from './roles';

/** A table whose columns are known. */
export interface Table {
  sheet: Sheet;
  header: Row | undefined;
  /** The rows below the header. */
  body: Row[];
  columns: Column[];
}

export interface Conventions {
  /** Null where nothing shows it; `1.200` is then twelve hundred, as no count or price has three decimals. */
  decimal: DecimalMark | null;
  dates: DateOrder;
  /** The sign on the prices, or empty if they have none or several. */
  currency: string;
  questions: Question[];
  warnings: string[];
}

interface Cell {
  text: string;
  where(): string;
}

/** How the file writes numbers and dates. Any one cell that shows it settles all those that don't. */
export function findConventions(tables: readonly Table[], choices: Choices): Conventions {
  const found: Conventions = {
    decimal: null,
    dates: choices.dates ?? 'dmy',
    currency: '',
    questions: [],
    warnings: [],
  };
  const prices = cellsUnder(tables, ['price', 'priceEach']);
  const numbers = [...prices, ...cellsUnder(tables, ['quantity'])].filter(({ text }) => /[.,]/.test(text));
  const values = numbers.map(({ text }) => splitComment(text)[0]);
  const exported = tables.some(({ columns }) => columns.some(({ role }) => role === 'id'));
  const { decimal, doubtful } = settleDecimal(
    values,
    tables[0]?.sheet.decimal ?? (exported ? '.' : undefined),
  );
  found.decimal = choices.decimal ?? decimal;
  if (doubtful && !found.decimal)
    found.warnings.push(`${numbers[values.indexOf(doubtful)]!.where()}: ${readAsThousands(doubtful)}`);

  const signs = [...new Set(prices.flatMap(({ text }) => currencyOf(text) ?? []))];
  const currencies = new Set(signs.map((sign) => sign.toUpperCase()));
  if (currencies.size === 1) found.currency = signs[0]!;
  if (currencies.size > 1)
    found.warnings.push(
      `Prices are in ${[...currencies].join(' and ')}. They are kept as numbers, and not converted.`,
    );

  if (choices.dates) return found;
  const dates = cellsUnder(tables, ['bought', 'finished']);
  const { order, unclear } = settleOrder(dates.map(({ text }) => text));
  found.dates = order;
  if (!unclear) return found;
  const { cell, orders, usual } = unclear;
  const where = dates.find(({ text }) => text === cell)!.where();
  found.questions.push({
    choice: 'dates',
    text: `${where}: is ${quote(cell)} ${orders.map((each) => readDate(cell, each)).join(' or ')}? The other dates do not settle it.`,
    answers: orders.map((value) => ({ value, label: ORDER_LABELS[value] })),
    usual,
  });
  return found;
}

/** The first cell to hold each text, since a repeat shows nothing more. */
function cellsUnder(tables: readonly Table[], roles: Role[]): Cell[] {
  const found = new Map<string, Cell>();
  for (const { sheet, body, columns } of tables)
    for (const [at, { role }] of columns.entries())
      for (const { cells, line } of roles.includes(role) ? body : []) {
        const text = cells[at];
        if (text && !found.has(text)) found.set(text, { text, where: () => place(sheet, line) });
      }
  return [...found.values()];
}
