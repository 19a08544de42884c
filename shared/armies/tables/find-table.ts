import { withInitials, type Field } from '../../base/fields';
import type { JsonObject } from '../../base/json';
import { squash } from '../../base/words';
import { findHeader, headingsOf, isComment } from '../../files/sheets/layout';
import type { Row, Sheet } from '../../files/sheets/sheet';
import type { RuleSet } from '../../rules/rule-set';
import { isNeeded, readHeadings, type ProfileColumn } from './headings';
import { splitList, vocabularyOf } from './stats';

/** Where a table of profiles lies on a sheet, and whose rules it follows. */
export interface FoundTable {
  sheet: Sheet;
  rules: RuleSet;
  options: JsonObject;
  fields: Field[];
  /** The index of the header among the sheet's rows, or -1. */
  header: number;
  columns: ProfileColumn[];
  /** How many of the rule set's fields the headings name. */
  named: number;
}

/** The reading of the sheet that names most of a rule set's fields, or null if it is no table of profiles. */
export function findTable(
  sheet: Sheet,
  ruleSets: readonly RuleSet[],
  houseRules?: JsonObject,
): FoundTable | null {
  const found = ruleSets.flatMap((rules) => {
    const options = withInitials(rules.options, houseRules);
    const fields = rules.profile.fields(options);
    const layout = byHeader(sheet, fields, rules.nouns.profile[0]) ?? byPosition(sheet, fields);
    return layout ? [{ sheet, rules, options, fields, ...layout }] : [];
  });
  return found.sort((a, b) => b.named - a.named || a.fields.length - b.fields.length)[0] ?? null;
}

type Layout = Pick<FoundTable, 'header' | 'columns' | 'named'>;

function byHeader({ rows }: Sheet, fields: Field[], noun: string): Layout | null {
  const namedBy = (headings: string[]): number =>
    new Set(readHeadings(headings, fields, noun).filter(Array.isArray).flat()).size;
  const isData = (cells: string[]): boolean =>
    cells.filter((cell) => /^\p{Sc}?\d[\d.,/-]*$/u.test(cell)).length > 1;
  const header = findHeader(rows, (cells) => (isData(cells) ? 0 : namedBy(cells)));
  if (header < 0) return null;
  const headings = headingsOf(rows[header]!);
  const named = namedBy(headings);
  if (named < 2 || named <= fields.filter(isNeeded).length / 2) return null;
  const columns = readHeadings(headings, fields, noun);
  const below = rows.slice(header + 1, header + 20);
  const name = columns.findIndex(
    (column, at) => !column && below.some(({ cells }) => /\p{L}/u.test(cells[at] ?? '')),
  );
  return {
    header,
    named,
    columns: columns.includes('name') || name < 0 ? columns : columns.with(name, 'name'),
  };
}

/** With no header: a name, the numbers in the order of the card, and then the words. */
function byPosition({ rows }: Sheet, fields: Field[]): Layout | null {
  const numbers = fields.filter((field) => field.type === 'number');
  const words = fields.filter((field) => 'choices' in field);
  const vocabulary = vocabularyOf(words);
  const fits = ({ cells }: Row): boolean =>
    numbers.every((_, at) => /^[-+]?\d/.test(cells[at + 1] ?? '')) &&
    splitList(cells[numbers.length + 1] ?? '', vocabulary).some((word) => vocabulary.has(squash(word)));
  const sample = rows.slice(0, 50).filter((row) => row.cells.length > 1 && !isComment(row));
  if (numbers.length === 0 || sample.filter(fits).length <= sample.length / 2) return null;
  return { header: -1, named: 0, columns: ['name', ...numbers.map((field) => [field]), words] };
}
