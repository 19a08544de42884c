import { InputError } from '../../base/input-error';
import type { Archive } from '../archive';
import { LIMITS, REMEDIES, tooMany } from '../limits';
import { streamXml } from '../xml';
import { showNumber, type CellFormat } from './cell-format';
import { checkCell, type AddRow, type Row } from './sheet';

/** What the tabs of one workbook share. */
export interface Workbook {
  archive: Archive;
  strings: string[];
  formats: CellFormat[];
  from1904: boolean;
  add: AddRow;
  advance(bytes: number): void;
}

/** A sum down a column, and not along a row. */
const COLUMN_SUM = /^(?:SUM\(|SUBTOTAL\(\d+,)\$?([A-Z]+)\$?\d+:\$?\1\$?\d+\)$/i;

export async function readWorksheet(workbook: Workbook, path: string): Promise<Row[]> {
  const rows: Row[] = [];
  const merges: string[] = [];
  let row: Row = { line: 0, cells: [] };
  let cell: Record<string, string> = {};
  let [column, stored, formula] = [-1, '', ''];
  await streamXml(workbook.archive, path, {
    advance: workbook.advance,
    open(name, attributes) {
      if (name === 'c') {
        cell = attributes;
        column = attributes.r ? columnIndex(attributes.r) : column + 1;
        stored = formula = '';
      } else if (name === 'row') {
        row = { line: Number(attributes.r) || row.line + 1, cells: [] };
        column = -1;
      } else if (name === 'mergeCell' && merges.length < LIMITS.rows) merges.push(attributes.ref ?? '');
    },
    close(name, text) {
      if (name === 'v' || name === 't') checkCell((stored += text));
      else if (name === 'f') formula = text;
      else if (name === 'row') workbook.add(rows, row);
      else if (name === 'c' && (stored || formula)) {
        if (column >= LIMITS.columns) throw tooMany('columns', LIMITS.columns, REMEDIES.columns);
        // A program that writes workbooks may leave a formula without its result.
        row.cells[column] = stored || cell.t === 'str' ? showCell(stored, cell, workbook) : `=${formula}`;
        if (formula && COLUMN_SUM.exec(formula)?.[1] === cell.r?.replace(/\d+/, '')) row.sums = true;
      }
    },
  });
  fillMerged(rows, merges);
  return rows;
}

function showCell(
  stored: string,
  { t: type = 'n', s: style }: Record<string, string>,
  workbook: Workbook,
): string {
  if (type === 's') {
    const text = workbook.strings[Number(stored)];
    if (text === undefined)
      throw new InputError('It is damaged: the text of its cells is missing. Save it again.');
    return text;
  }
  if (type === 'n')
    return showNumber(stored, workbook.formats[Number(style ?? 0)] ?? 'plain', workbook.from1904);
  if (type === 'b') return stored === '1' ? 'TRUE' : 'FALSE';
  return type === 'd' ? stored.slice(0, 10) : unescapeText(stored);
}

/** XLSX writes a character that XML cannot hold as `_x000D_`. */
export function unescapeText(text: string): string {
  return text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}

function columnIndex(reference: string): number {
  let index = 0;
  for (let at = 0; reference.charCodeAt(at) >= 65; at++) index = index * 26 + reference.charCodeAt(at) - 64;
  return Math.max(0, index - 1);
}

/** Words merged down a column, such as an army's name, belong to each row. A number is counted only once. */
function fillMerged(rows: Row[], merges: string[]): void {
  const indexOf = new Map(merges.length > 0 ? rows.map((row, index) => [row.line, index]) : []);
  let [cellCount, characters] = [0, 0];
  for (const merge of merges) {
    const [, top, bottom] = /^[A-Z]+(\d+):[A-Z]+(\d+)$/.exec(merge) ?? [];
    const [first, column] = [indexOf.get(Number(top)) ?? -1, columnIndex(merge)];
    const text = rows[first]?.cells[column] ?? '';
    if (!/\p{L}/u.test(text)) continue;
    for (let index = first + 1; (rows[index]?.line ?? Infinity) <= Number(bottom); index++) {
      const { cells } = rows[index]!;
      if (cells[column]) break;
      if ((cellCount += Math.max(1, column - cells.length)) > LIMITS.cells)
        throw tooMany('cells', LIMITS.cells);
      if ((characters += text.length) > LIMITS.characters) throw tooMany('characters', LIMITS.characters);
      while (cells.length < column) cells.push('');
      cells[column] = text;
    }
  }
}
