import Papa from 'papaparse';
import { counted } from '../base/counted';
import { InputError } from '../base/input-error';
import { nameOf } from '../base/names';
import { guardFormula, unguardFormula } from '../files/sheets/formulas';
import type { Change } from '../records/changes';
import type { Stamps } from '../records/records';
import type { Column } from './columns';
import { namesOf, newEntry } from './edits';
import type { Entry } from './entry';
import type { Stage } from './stages';

/** A count at a stage alters the total, and the total may alter how many are painted, so these two come last. */
const turnOf = ([{ id }]: [Column, string]): number => ['quantity', 'painted'].indexOf(id);

/** The entry itself where nothing differs. A fault names its row and column. */
function written(entry: Entry, cells: [Column, string][], row = nameOf(entry)): Entry {
  const inTurn = cells.toSorted((a, b) => turnOf(a) - turnOf(b));
  return inTurn.reduce((before, [column, text]) => {
    try {
      return text.trim() === column.text(before) ? before : column.write(before, text.trim());
    } catch (error) {
      throw error instanceof InputError
        ? new InputError(`${column.label} of ${row}: ${error.message}`)
        : error;
    }
  }, entry);
}

function edited(entries: readonly Entry[], edit: (entry: Entry, row: number) => Entry): Entry[] {
  return entries.map(edit).filter((entry, row) => entry !== entries[row]);
}

/** Gives all these entries the same values. `more` makes any further edit to each. */
export function setCells(
  entries: readonly Entry[],
  cells: [Column, string][],
  more = (entry: Entry) => entry,
): Change {
  const put = edited(entries, (entry) => more(written(entry, cells)));
  const verb = cells.length === 1 ? `Change ${cells[0]![0].label} of` : 'Edit';
  return { label: `${verb} ${namesOf(put)}`, put, remove: [] };
}

/** Cells as a spreadsheet puts them on the clipboard. */
export function copyCells(entries: readonly Entry[], columns: readonly Column[]): string {
  const rows = entries.map((entry) => columns.map((column) => guardFormula(column.text(entry))));
  return Papa.unparse(rows, { delimiter: '\t', newline: '\n' });
}

export function readBlock(clipboard: string): string[][] {
  const text = clipboard.replace(/\r\n?/g, '\n').replace(/\n$/, '');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: '\t', newline: '\n' });
  // Quotes that open a cell and don't enclose it, as in `"Ginger" Smith`, are part of its text.
  const rows = errors.length > 0 || text === '' ? text.split('\n').map((line) => line.split('\t')) : data;
  return rows.map((cells) => cells.map(unguardFormula));
}

/**
 * Pastes a block with its corner at the first of these entries and columns. Rows that run past the last entry become
 * new ones. If any cell cannot be read, it throws, and nothing is pasted.
 */
export function pasteBlock(
  block: readonly string[][],
  entries: readonly Entry[],
  columns: readonly Column[],
  stages: readonly Stage[],
  stamps: Stamps,
): Change {
  if (block.some((row) => row.slice(columns.length).some((text) => text.trim())))
    throw new InputError(
      'What you pasted runs past the last column. Show more columns, or import it instead.',
    );
  const cellsOf = (row: string[]): [Column, string][] =>
    row.slice(0, columns.length).map((text, at) => [columns[at]!, text]);
  const put = edited(entries.slice(0, block.length), (entry, row) => written(entry, cellsOf(block[row]!)));
  block.forEach((row, at) => {
    if (at < entries.length || row.every((text) => !text.trim())) return;
    const given = cellsOf(row).filter(([, text]) => text.trim());
    const counts = given.some(([{ id }]) => id.startsWith('stage:')) ? 0 : 1;
    const added = written(newEntry('', counts, stages, stamps), given, `pasted row ${at + 1}`);
    if (!added.name) throw new InputError(`Pasted row ${at + 1} would be a new entry, but has no name.`);
    put.push(added);
  });
  return { label: `Paste ${counted(block.length, ['row', 'rows'])}`, put, remove: [] };
}
