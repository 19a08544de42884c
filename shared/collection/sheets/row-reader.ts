import type { DateOrder, DecimalMark } from '../../base/locale';
import type { CountColumns } from './count-columns';
import type { Column, Draft } from './plan-types';
import type { Role } from './roles';
import type { StageBook } from './stage-book';

/** What can be amiss in a cell, to follow its column's heading and its text. */
export const REMARKS = {
  blankQuantity: 'is blank',
  unclearQuantity: 'is not a number of figures',
  noName: 'is blank, so the entry is called "Unnamed"',
  unread: 'could not be read, so it is kept as a field of your own',
  overflow: 'does not fit the quantity, so it is also kept as a field of your own',
} as const;

export type Remark = keyof typeof REMARKS;

/** What is the same for every row of a table. */
export interface RowReader {
  columns: readonly Column[];
  /** The indexes of the columns that have each role. */
  at: Partial<Record<Role, number[]>>;
  counts: CountColumns;
  book: StageBook;
  decimal: DecimalMark | null;
  dates: DateOrder;
  blankQuantity: number;
  unclearQuantity: number;
  remark(remark: Remark, line: number, column: number, cell: string): void;
}

export function setField(draft: Draft, heading: string, value: string): void {
  // An object cannot keep a key of that name.
  const name = heading.replace(/^field: */i, '').replace(/^__proto__$/, 'proto');
  (draft.fields ??= {})[name] = value;
}

/** Keeps a cell that has no other place as a field of the user's own, so that nothing is lost. */
export function keepCell(
  draft: Draft,
  reader: RowReader,
  column: number,
  cell: string,
  remark?: Remark,
): void {
  setField(draft, reader.columns[column]!.heading, cell);
  if (remark) reader.remark(remark, draft.line, column, cell);
}

export function addNote(draft: Draft, note: string): void {
  if (note) draft.notes = draft.notes ? `${draft.notes}\n${note}` : note;
}
