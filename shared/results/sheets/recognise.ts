import { InputError } from '../../base/input-error';
import { fold, quote } from '../../base/words';
import { candidatesFor as figureRolesOf } from '../../collection/sheets/roles';
import { readDate } from '../../files/sheets/dates';
import { findHeader, headingsOf } from '../../files/sheets/layout';
import type { Row, Sheet } from '../../files/sheets/sheet';
import { playerKey } from '../../players/players';
import { readOutcome, readScore, readScoreline } from './cells';
import { columnsOf, isSide, knownColumns } from './columns';
import { readRow, type Layout } from './row';

export interface ResultsTable extends Layout {
  sheet: Sheet;
  /** The index of the header among the rows, or -1. */
  header: number;
}

export interface ResultSheets {
  tables: ResultsTable[];
  warnings: string[];
}

/** How many rows are looked at. */
const SAMPLE = 60;

function mostly<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return items.filter(test).length > items.length / 2;
}

function scoreAsHeader(headings: string[]): number {
  const columns = columnsOf(headings);
  return isSide(columns.sides[1]!) ? knownColumns(columns).size : 0;
}

/** With no header, the players are the two columns that share their names, beside dates or results. */
function headingsByCells(rows: readonly Row[]): string[] {
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  if (width > 12) return [];
  const columns = [...Array(width).keys()].map((at) => rows.flatMap(({ cells }) => cells[at] || []));
  const headings = columns.map((cells): string => {
    if (mostly(cells, (cell) => readScore(cell) !== null)) return 'Score';
    if (mostly(cells, (cell) => readDate(cell, 'dmy')?.length === 10)) return 'Date';
    const isResult = (cell: string): unknown =>
      (readOutcome(cell).outcome && !readOutcome(cell).who) || !fold(readScoreline(cell).words);
    return mostly(cells, isResult) ? 'Result' : '';
  });
  const keys = columns.map((cells, at) => new Set(headings[at] ? [] : cells.map(playerKey)));
  const shares = (a: number, b: number): boolean =>
    a !== b && [...keys[a]!].filter((key) => keys[b]!.has(key)).length >= Math.max(2, keys[a]!.size / 3);
  const paired = [...keys.keys()].filter((a) => keys.some((_, b) => shares(a, b)));
  const [first] = paired;
  const second = paired.find((at) => shares(first!, at));
  const isUnclear = headings.filter((heading) => heading === 'Score').length > 2;
  if (second === undefined || isUnclear || !headings.some((it) => it === 'Date' || it === 'Result'))
    return [];
  const restOf = (at: number): string => (shares(first!, at) ? 'Winner' : 'Army');
  return headings.map((heading, at) =>
    at === first || at === second ? 'Player' : paired.includes(at) ? restOf(at) : heading,
  );
}

function tableIn(sheet: Sheet): ResultsTable | null {
  const header = findHeader(sheet.rows, scoreAsHeader);
  const rows = sheet.rows.slice(header + 1, header + 1 + SAMPLE);
  const headings = header < 0 ? headingsByCells(rows) : headingsOf(sheet.rows[header]!);
  const table = { sheet, header, headings, columns: columnsOf(headings) };
  const { sides } = table.columns;
  if (!isSide(sides[1]!)) return null;
  // A list of figures may name each army's historical opponent, but never says who won.
  const isOfPeople = sides.every(({ name }) => /player|opponent|winner|loser/i.test(headings[name!] ?? ''));
  const filled = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const games = filled.filter(({ cells }) => typeof readRow(cells, table, 'Owner', () => {}) !== 'string');
  const hasVerdict = (sides[0]!.result ?? table.columns.game.winner ?? table.columns.game.date) !== undefined;
  const isLikely = games.length > filled.length / 4 && (hasVerdict || !listsFigures(headings));
  return (header >= 0 && isOfPeople && !listsFigures(headings)) || isLikely ? table : null;
}

/** A league's table has names and numbers too. */
function listsFigures(headings: readonly string[]): boolean {
  const roles = headings.flatMap((text) =>
    figureRolesOf(text.slice(0, 200)).filter(({ rank }) => rank < 100),
  );
  return (
    ['name', 'quantity'].every((wanted) => roles.some(({ role }) => role === wanted)) &&
    !headings.some((text) => /^(w|won|wins|played|rank|pos|position|rating)$/i.test(text))
  );
}

function sheetsOf(sheets: readonly Sheet[]): ResultSheets & { others: Sheet[] } {
  const shown = sheets.filter(({ hidden, rows }) => !hidden && rows.length > 0);
  const tables = shown.flatMap((sheet) => tableIn(sheet) ?? []);
  const others = sheets.filter((sheet) => !tables.some((table) => table.sheet === sheet));
  const guessed = tables
    .filter(({ header }) => header < 0)
    .map(({ headings }) => headings.map((it) => it || 'Notes'));
  const warnings = [
    ...others.map(({ name }) => `Tab ${quote(name)} was left out: it is hidden, or holds no games.`),
    ...guessed.map((headings) => `It has no header, so its columns are read as ${headings.join(', ')}.`),
  ];
  return { tables, warnings, others };
}

/** The results in a file that the user says has some. */
export function resultsSaid(sheets: readonly Sheet[]): ResultSheets {
  const { tables, warnings } = sheetsOf(sheets);
  if (tables.length > 0) return { tables, warnings };
  throw new InputError(
    'It is not a sheet of results. Give it a header such as one of these:\n' +
      'Date, Player 1, Score 1, Player 2, Score 2\nDate, Player, Opponent, Result',
  );
}

/**
 * A file's results, if that is what it holds. A workbook that lists figures too stays a collection, and its sheets
 * come back with the tabs of results marked.
 */
export function resultsAmong(sheets: Sheet[]): ResultSheets | Sheet[] {
  const { tables, warnings, others } = sheetsOf(sheets);
  if (tables.length === 0) return sheets;
  const isOfFigures = ({ rows, hidden }: Sheet): boolean =>
    !hidden && findHeader(rows, (headings) => Number(listsFigures(headings))) >= 0;
  if (!others.some(isOfFigures)) return { tables, warnings };
  const notFigures = 'it holds results, which are imported on the Results page or with --as results';
  return sheets.map((sheet) => (others.includes(sheet) ? sheet : { ...sheet, notFigures }));
}
