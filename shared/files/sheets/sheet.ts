import { LIMITS, REMEDIES, tooMany } from '../limits';

export interface Row {
  /** Where it starts in the file, from 1: the line of text, or the row of a workbook. */
  line: number;
  /** Trimmed, and the last is not empty. */
  cells: string[];
  /** A formula in it adds up other rows. */
  sums?: boolean;
  /** How text wrote it: with no separator at all, as prose outside a table or list, or as a Markdown table's header. */
  form?: 'unsplit' | 'prose' | 'header';
}

/** A grid of text, without its empty rows. */
export interface Sheet {
  /** The name of a workbook's tab; empty for text. */
  name: string;
  rows: Row[];
  hidden?: boolean;
  /** Why it is to be left out of a collection, where another importer has known it for its own. */
  notFigures?: string;
  /** The decimal mark that the container implies, where it implies one. */
  decimal?: '.' | ',';
}

/** Told how much of the work is done, from 0 to 1. */
export type OnProgress = (done: number) => void;

export type AddRow = (rows: Row[], row: Row) => void;

/** Tidies rows and adds them to their sheets, counting the whole of one file against the limits. */
export function rowAdder(): AddRow {
  let [rowCount, cellCount, characters] = [0, 0, 0];
  return (rows, row) => {
    const cells = Array.from(row.cells, (cell) => tidy(cell ?? ''));
    cells.length = cells.findLastIndex(Boolean) + 1;
    if (cells.length === 0) return;
    if (cells.length > LIMITS.columns) throw tooMany('columns', LIMITS.columns, REMEDIES.columns);
    if (++rowCount > LIMITS.rows) throw tooMany('rows', LIMITS.rows);
    if ((cellCount += cells.length) > LIMITS.cells) throw tooMany('cells', LIMITS.cells);
    for (const cell of cells) characters += cell.length;
    if (characters > LIMITS.characters) throw tooMany('characters', LIMITS.characters);
    rows.push({ ...row, cells });
  };
}

export function checkCell(text: string): void {
  if (text.length > LIMITS.cellCharacters)
    throw tooMany('characters in one cell', LIMITS.cellCharacters, REMEDIES.longCell);
}

/** Text copied from a web page brings spaces that have no width. */
function tidy(cell: string): string {
  checkCell(cell);
  return (cell.includes('\u200b') ? cell.replaceAll('\u200b', '') : cell).trim();
}

/** `Line 4`, or `Tab "Ancients", row 4`. */
export function place(sheet: Pick<Sheet, 'name'>, line: number): string {
  return sheet.name ? `Tab "${sheet.name}", row ${line}` : `Line ${line}`;
}

/** A column's letters, as a spreadsheet shows them: 0 is A, and 26 is AA. */
export function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}
