import { fold } from '../../base/words';
import { candidatesFor as figureRolesOf } from '../../collection/sheets/roles';
import { isComment } from '../../files/sheets/layout';
import { readCount } from '../../base/numbers';
import type { Sheet } from '../../files/sheets/sheet';
import { readTick } from '../../files/sheets/ticks';
import { ALSO_MAKE_MODELS } from '../brands';
import { candidatesFor } from '../identify';
import { loadPaintList, type PaintList } from '../list';
import { tableIn, type PaintTable, type Role } from './columns';

/** How many rows are looked at. */
const SAMPLE = 60;
/** Few painters keep more pots of most colours than this, and most units have more figures. */
const USUAL_POTS = 4;
const PROGRESS = /painted|primed|undercoated|built|assembled|sprue|\b(wip|done|based)\b/i;
const OF_FIGURES = ['name', 'army', 'scale', 'basing', 'stageCount', 'finished', 'id'];

function cellsIn({ body }: PaintTable, column: number | undefined): string[] {
  const rows = body.slice(0, SAMPLE).filter((row) => !isComment(row));
  return column === undefined ? [] : rows.flatMap(({ cells }) => cells[column]?.slice(0, 200) || []);
}

function mostly<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return items.filter(test).length > items.length / 2;
}

const isListed = (name: string, list: PaintList, brand = ''): boolean =>
  /\p{L}/u.test(name) && candidatesFor({ name, brand, range: '', code: '' }, list).length > 0;

/** Where no heading names the paints, the cells say what each column is. */
function byCells(table: PaintTable, list: PaintList): PaintTable {
  const width = Math.max(0, ...table.body.slice(0, SAMPLE).map(({ cells }) => cells.length));
  const ranges = new Set(list.paints.map(({ range }) => fold(range)));
  const tests: [Role, (cell: string) => unknown][] = [
    ['brand', (cell) => list.brandsCalled(cell).length],
    ['range', (cell) => ranges.has(fold(cell))],
    ['pots', (cell) => /^x?\d\d?$/.test(cell)],
    ['code', (cell) => list.coded(cell).length],
    ['name', (cell) => isListed(cell, list)],
    ['name', (cell) => /\p{L}/u.test(cell)],
  ];
  const columns = { ...table.columns };
  for (const [role, test] of tests) {
    columns[role] ??= [...Array(width).keys()].find(
      (at) => !Object.values(columns).includes(at) && mostly(cellsIn(table, at), test),
    );
  }
  return { ...table, columns };
}

/** Whether it has a column that only figures have: a unit, an army, a scale, or how far their painting has got. */
function isOfFigures(table: PaintTable): boolean {
  const { headings, columns } = table;
  return headings.some((heading, at) => {
    const cells = cellsIn(table, at);
    if (at === columns.name)
      return mostly(
        cells,
        (cell) => PROGRESS.test(cell) || readTick(cell) !== null || /^\d+ ?(%|\/ ?\d+)?$/.test(cell),
      );
    if (at === columns.stock || /^(paint(ing| job)?|stage|progress)$/.test(fold(heading)))
      return at !== columns.stock || cells.some((cell) => PROGRESS.test(cell));
    // The size of a pot is no scale.
    if (Object.values(columns).includes(at) || /^(size|description)$/.test(fold(heading))) return false;
    return figureRolesOf(heading).some(({ role }) => OF_FIGURES.includes(role));
  });
}

function isOfPaints(table: PaintTable, list: PaintList): boolean {
  const { headings, columns, body } = table;
  const [names, brands] = [cellsIn(table, columns.name ?? columns.code), cellsIn(table, columns.brand)];
  if (names.length === 0) return false;
  const isPaintMaker = (brand: string): boolean =>
    list.brandsCalled(brand).some((each) => !ALSO_MAKE_MODELS.test(each));
  if (brands.length > 0 && mostly(brands, isPaintMaker)) return true;
  // In "Legion, Qty, Colour" the colour describes something that is named before it.
  const isSubject =
    brands.length > 0 ||
    headings.slice(0, columns.name).every((heading, at) => !heading || Object.values(columns).includes(at));
  if (/paint|colou?r|farbe|couleur|peinture|pintura/i.test(headings[columns.name!] ?? '')) return isSubject;
  if (/pots|bottles/i.test(headings[columns.pots!] ?? '')) return true;
  // Some paints are named after figures, as Bloodletter and Pink Horror are.
  if (mostly(cellsIn(table, columns.pots), (cell) => readCount(cell, null)! > USUAL_POTS)) return false;
  const cellOf = (cells: string[], role: Role): string => cells[columns[role]!]?.slice(0, 200) ?? '';
  const rows = body.slice(0, SAMPLE).filter((row) => !isComment(row) && cellOf(row.cells, 'name'));
  const listed = rows.filter(({ cells }) => isListed(cellOf(cells, 'name'), list, cellOf(cells, 'brand')));
  return brands.length > 0 ? listed.length >= rows.length / 2 : listed.length > Math.max(1, rows.length / 2);
}

/**
 * The tabs that hold paints. If the user has `said` that the file does, and no tab looks like it, all are taken. The
 * list is not loaded for a sheet that is plainly of figures.
 */
export async function paintTablesIn(sheets: readonly Sheet[], said = false): Promise<PaintTable[]> {
  const tables = sheets.filter(({ hidden, rows }) => !hidden && rows.length > 0).map(tableIn);
  if (!said && tables.every(isOfFigures)) return [];
  const list = await loadPaintList();
  const read = tables.map((table) => (table.columns.name === undefined ? byCells(table, list) : table));
  const found = read.filter((table, at) => !isOfFigures(tables[at]!) && isOfPaints(table, list));
  return found.length > 0 || !said
    ? found
    : read.filter(({ columns }) => (columns.name ?? columns.code) !== undefined);
}
