import type { Sheet } from '../../files/sheets/sheet';
import { tableIn } from './columns';
import { readPaintTables, type PaintSheet } from './read';
import { paintTablesIn } from './recognise';

/**
 * Reads a file's paints, if that is what it holds or the user has `said` so. A workbook with other tables too stays a
 * collection, and its tabs of paints are marked so as not to be taken for figures.
 */
export async function paintsOrFigures(
  sheets: Sheet[],
  said = false,
): Promise<({ kind: 'paints' } & PaintSheet) | { kind: 'collection'; sheets: Sheet[] }> {
  const tables = await paintTablesIn(sheets, said);
  const isPaints = (sheet: Sheet): boolean => tables.some((table) => table.sheet === sheet);
  const isOtherTable = (sheet: Sheet): boolean =>
    !isPaints(sheet) && !sheet.hidden && !!tableIn(sheet).header;
  if (said || (tables.length > 0 && !sheets.some(isOtherTable)))
    return { kind: 'paints', ...(await readPaintTables(tables, sheets)) };
  const notFigures = 'it holds paints, which are imported on the Paints tab or with --as paints';
  return {
    kind: 'collection',
    sheets: sheets.map((sheet) => (isPaints(sheet) ? { ...sheet, notFigures } : sheet)),
  };
}
