import { withInitials, type Field } from '../../base/fields';
import { InputError } from '../../base/input-error';
import { quote } from '../../base/words';
import { place, type Sheet } from '../../files/sheets/sheet';
import type { RuleSet } from '../../rules/rule-set';
import { readHeadings } from './headings';

// Where a profile is only a few numbers, people write them in one cell, as `1/5/1`, and not all in the same order.

function shortProfiles(ruleSets: readonly RuleSet[]): Field[][] {
  return ruleSets
    .map((rules) => rules.profile.fields(withInitials(rules.options)))
    .filter((fields) => fields.length > 2 && fields.every(({ type }) => type === 'number'));
}

function partsOf(cell = ''): string[] {
  return cell.split('/').map((part) => part.trim());
}

/** Gives each stat a column of its own, where a heading such as `C/M/S` says what the order is. */
export function spreadShorthand(sheet: Sheet, ruleSets: readonly RuleSet[]): Sheet {
  for (const fields of shortProfiles(ruleSets)) {
    const orderIn = (cell: string): string[] => partsOf(cell.replace(/^.*\(|\)$/g, ''));
    const givesOrder = (cell: string): boolean =>
      orderIn(cell).length === fields.length &&
      new Set(readHeadings(orderIn(cell), fields, '').filter(Array.isArray).flat()).size === fields.length;
    const header = sheet.rows.slice(0, 50).find(({ cells }) => cells.some(givesOrder));
    if (!header) continue;
    const at = header.cells.findIndex(givesOrder);
    const rows = sheet.rows.map((row) => {
      const cell = row.cells[at];
      if (cell === undefined) return row;
      const parts = givesOrder(cell) ? orderIn(cell) : partsOf(cell);
      // Any other number of parts stays whole, in the first column, to be refused there.
      const spread = parts.length === fields.length ? parts : fields.map((_, index) => (index ? '' : cell));
      return { ...row, cells: row.cells.toSpliced(at, 1, ...spread) };
    });
    return { ...sheet, rows };
  }
  return sheet;
}

/** Asks for the order, of a sheet that is just names and shorthand. A wider one may well be a collection. */
export function refuseBareShorthand(sheet: Sheet, ruleSets: readonly RuleSet[]): void {
  if (sheet.hidden || sheet.rows.some(({ cells }) => cells.length > 2)) return;
  for (const fields of shortProfiles(ruleSets)) {
    const isShorthand = (cell?: string): boolean =>
      partsOf(cell).length === fields.length && partsOf(cell).every((part) => /^\d$/.test(part));
    const bare = sheet.rows.filter(({ cells }) => isShorthand(cells[1]));
    if (bare.length < sheet.rows.length / 2 || !bare[0]) continue;
    const labels = fields.map(({ label }) => label);
    const orders = [labels, [labels[1], labels[0], ...labels.slice(2)]].map((order) => order.join('/'));
    throw new InputError(
      `${place(sheet, bare[0].line)}: In which order is ${quote(bare[0].cells[1]!)}? Head its column with the order, such as ${orders.join(' or ')}.`,
    );
  }
}
