import { quote } from '../../base/words';
import { orderShown, readDate, type DateOrder } from '../../files/sheets/dates';
import { splitComment } from '../../files/sheets/layout';
import { currencyOf, decimalShown, isAmbiguousNumber, type DecimalMark } from '../../files/sheets/numbers';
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
  const marks = new Set(
    numbers.flatMap(({ text }) => decimalShown(splitComment(text)[0].slice(0, 40)) ?? []),
  );
  const exported = tables.some(({ columns }) => columns.some(({ role }) => role === 'id'));
  found.decimal =
    choices.decimal ??
    (marks.size === 1 ? [...marks][0]! : (tables[0]?.sheet.decimal ?? (exported ? '.' : null)));
  const doubtful = found.decimal ? undefined : numbers.find(({ text }) => isAmbiguousNumber(text));
  if (doubtful)
    found.warnings.push(
      `${doubtful.where()}: ${quote(doubtful.text)} and its like are read as thousands, not as decimals.`,
    );

  const signs = [...new Set(prices.flatMap(({ text }) => currencyOf(text) ?? []))];
  const currencies = new Set(signs.map((sign) => sign.toUpperCase()));
  if (currencies.size === 1) found.currency = signs[0]!;
  if (currencies.size > 1)
    found.warnings.push(
      `Prices are in ${[...currencies].join(' and ')}. They are kept as numbers, and not converted.`,
    );

  const dates = cellsUnder(tables, ['bought', 'finished']);
  const orders = dates.map(({ text }) => orderShown(text));
  const open = dates[orders.indexOf('either')];
  if (choices.dates || !open) return found;
  if (orders.includes('dmy') !== orders.includes('mdy')) found.dates = orders.includes('dmy') ? 'dmy' : 'mdy';
  else {
    found.questions.push({
      choice: 'dates',
      text: `${open.where()}: is ${quote(open.text)} ${readDate(open.text, 'dmy')} or ${readDate(open.text, 'mdy')}? The other dates do not settle it.`,
      answers: [
        { value: 'dmy', label: 'The day comes first' },
        { value: 'mdy', label: 'The month comes first' },
      ],
    });
  }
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
