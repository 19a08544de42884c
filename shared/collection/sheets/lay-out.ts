import { InputError } from '../../base/input-error';
import { fold, quote, some } from '../../base/words';
import { headingsOf, isComment, repeatsHeader } from '../../files/sheets/layout';
import { place, type Row, type Sheet } from '../../files/sheets/sheet';
import { findColumns } from './columns';
import type { Table } from './conventions';
import { refineCountColumns } from './count-columns';
import { asCountedList } from './counted-list';
import { findCollectionHeader } from './find-tables';
import type { Column, TableChoices } from './plan-types';
import { candidatesFor, isExport } from './roles';

export interface LaidOut extends Table {
  /** Remarks on how it was read, which matter only if it is imported. */
  warnings: string[];
}

/** Finds a table's header and reads its columns, as far as the user has not chosen them. */
export function layOut(given: Sheet, choices: TableChoices): LaidOut {
  const index = headerIndex(given, choices.header);
  const sheet = index < 0 ? asCountedList(given) : given;
  const header = sheet.rows[index];
  const body = sheet.rows.slice(index + 1);
  const warnings: string[] = [];
  const warn = (text: string): void => void warnings.push(text);
  const exported = isExport(header?.cells ?? []);
  const data = body.filter(
    (row) => exported || !(isComment(row) || row.form === 'prose' || (header && repeatsHeader(row, header))),
  );
  const columns = findColumns(header ? headingsOf(header) : [], data.length > 0 ? data : body, warn);
  refineCountColumns(columns, data, warn);
  for (const [at, role] of Object.entries(choices.columns ?? {})) {
    const column = columns[Number(at)];
    if (!column) continue;
    // A column that the user picks as the name or the quantity replaces the one that we picked.
    columns.forEach((other, index) => {
      if (other.role === role && /^(name|quantity)$/.test(role) && !choices.columns?.[index])
        other.role = 'field';
    });
    column.role = role;
  }
  const known = header?.cells.some((cell) => candidatesFor(cell).length > 0) ?? false;
  return {
    sheet,
    header,
    body,
    columns,
    warnings: [...(choices.columns ? [] : warnings), ...remarksOn(columns, header, known)],
  };
}

function headerIndex(sheet: Sheet, line: number | null | undefined): number {
  if (line === undefined) return findCollectionHeader(sheet.rows);
  const index = sheet.rows.findIndex((row) => row.line === line);
  if (line !== null && index < 0)
    throw new InputError(`${place(sheet, line)} is empty, so it cannot be the header.`);
  return index;
}

function remarksOn(columns: Column[], header: Row | undefined, known: boolean): string[] {
  const headed = (role: string): string[] =>
    columns
      .filter((column) => column.role === role && column.examples.length > 0)
      .map(({ heading }) => quote(heading));
  const remarks: string[] = [];
  const quantities = headed('quantity');
  if (!known) {
    const quantity = quantities.length > 0 ? `, and ${quantities[0]} as the quantity` : '';
    remarks.push(
      `${header ? `Line ${header.line} is taken as a header, but we don't know its words` : 'There is no header'}, so ${headed('name')[0]} is read as the name${quantity}.`,
    );
  }
  if (quantities.length > 1) remarks.push(`The quantity is the sum of ${quantities.join(', ')}.`);
  if (quantities.length === 0 && headed('stageCount').length === 0)
    remarks.push('There is no column of quantities, so a row is one figure.');
  const own = headed('field').filter((heading) => !/^"field:/i.test(heading));
  if (own.length > 0) remarks.push(`Kept as fields of your own: ${some(own, 20)}.`);
  if (headed('ignore').length > 0)
    remarks.push(`Left out, as no part of the table: ${some(headed('ignore'), 20)}.`);
  return remarks;
}

const OTHER_TABS =
  /\b(summary|totals?|overview|stats|statistics|dashboard|charts?|pivot|notes|read ?me|instructions|key|lookups?|settings|paints|brushes|books|log)\b/;

/** Why a table is not imported unless the user asks, or null if it is. */
export function reasonToLeaveOut(table: Table, all: readonly Table[]): string | null {
  const has = ({ columns }: Table, role: string): boolean => columns.some((column) => column.role === role);
  const namesHeaded = ({ columns }: Table): boolean =>
    columns.some(
      ({ role, heading }) => role === 'name' && candidatesFor(heading).some((offer) => offer.role === 'name'),
    );
  const isOther = ({ sheet }: Table): boolean => OTHER_TABS.test(fold(sheet.name));
  if (table.sheet.notFigures) return table.sheet.notFigures;
  if (table.body.length === 0) return 'it has no rows but a header';
  if (!has(table, 'name')) return 'it has no column of names';
  if (all.length > 0 && !table.header && !has(table, 'quantity') && isProse(table))
    return 'it reads as prose, not as a list';
  const rivals = all.filter(
    (other) => other !== table && has(other, 'name') && !other.sheet.hidden && !isOther(other),
  );
  if (rivals.length === 0) return null;
  if (table.sheet.hidden) return 'it is hidden';
  if (isOther(table)) return 'its name says that it is not a list of figures';
  const listsFigures = namesHeaded(table) || has(table, 'quantity');
  return listsFigures || !rivals.some(namesHeaded)
    ? null
    : 'it has no header or quantities, as the others have';
}

function isProse({ body }: Table): boolean {
  const lines = body.slice(0, 100).map(({ cells }) => cells.join(' '));
  return (
    lines.filter((line) => /\p{L}{3}[.!?]$/u.test(line) || line.split(' ').length > 12).length >
    lines.length / 2
  );
}
