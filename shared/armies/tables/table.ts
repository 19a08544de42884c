import { showValue, withInitials, type Field } from '../../base/fields';
import { InputError } from '../../base/input-error';
import type { JsonObject } from '../../base/json';
import { nearest, quote, some } from '../../base/words';
import { LIMITS, tooMany } from '../../files/limits';
import { headingsOf, isComment, repeatsHeader, splitComment, totalLabel } from '../../files/sheets/layout';
import { columnLetters, place, type Row } from '../../files/sheets/sheet';
import type { FoundTable } from './find-table';
import { isNeeded, spellings } from './headings';
import { readChoices, readStat, vocabularyOf, type Vocabulary } from './stats';

interface TableProfile {
  name: string;
  /** A value for every field. One outside the rules is kept, for the rule set to flag. */
  stats: JsonObject;
  notes: string;
  /** How many figures, where the table says. */
  count: number;
}

export interface ProfileTable {
  ruleSet: string;
  profiles: TableProfile[];
  warnings: string[];
}

/** The profiles in tables of one rule set. All problems are thrown together, each with its line. */
export function readTables(tables: readonly FoundTable[]): ProfileTable {
  const result: ProfileTable = { ruleSet: tables[0]!.rules.id, profiles: [], warnings: [] };
  const problems = tables.flatMap((table) => {
    const faults = headerProblems(table);
    return faults.length > 0 ? faults : readRows(table, result);
  });
  if (problems.length > 0) throw new InputError(some(problems, 50, '\n'));
  if (result.profiles.length === 0) throw new InputError('It has a header, but no profiles below it.');
  return result;
}

function headerProblems({ sheet, header, columns, fields }: FoundTable): string[] {
  const row = sheet.rows[header];
  if (!row) return [];
  const unknown = headingsOf(row).filter((heading, at) => heading && !columns[at]);
  const held = columns.filter(Array.isArray).flat();
  const anyWords = held.some((field) => 'choices' in field);
  const missing = fields.filter(
    (field) => isNeeded(field) && !held.includes(field) && !('choices' in field && anyWords),
  );
  const twice = fields.filter(
    (field) => field.type === 'number' && held.indexOf(field) < held.lastIndexOf(field),
  );
  return [
    ...(columns.includes('name') ? [] : ['There is no column of names. Add one, headed Name.']),
    ...missing.map((field) => {
      const like = nearest(field.label, unknown);
      const headings = [...new Set(spellings(field).filter((spelling) => spelling !== field.id))].join(
        ' or ',
      );
      return `There is no column for ${field.label}. Add one, headed ${headings}.${like ? ` Is it ${quote(like)}?` : ''}`;
    }),
    ...twice.map((field) => `Two columns are for ${field.label}. Remove or rename one.`),
  ].map((problem) => `${place(sheet, row.line)}: ${problem}`);
}

function readRows(table: FoundTable, { profiles, warnings }: ProfileTable): string[] {
  const { sheet, header, columns, fields } = table;
  const headerRow = sheet.rows[header];
  const headings = headerRow ? headingsOf(headerRow) : [];
  // A class may be written among the rules, or a rule beside the class, whatever the heading says.
  const vocabularies = columns.map((column) => Array.isArray(column) && vocabularyOf([...column, ...fields]));
  const reader: RowReader = { table, headings, vocabularies, kept: new Set() };
  const problems: string[] = [];
  const skipped: number[] = [];
  for (const [index, row] of sheet.rows.entries()) {
    if (index === header || problems.length > 1000) continue;
    const repeated = headerRow && repeatsHeader(row, headerRow);
    if (index < header || repeated || isComment(row) || isAside(row, table)) {
      skipped.push(row.line);
      continue;
    }
    if (profiles.length === LIMITS.armyUnits) throw tooMany('profiles', LIMITS.armyUnits);
    const faults: string[] = [];
    profiles.push(readRow(row, reader, faults));
    problems.push(...faults.map((fault) => `${place(sheet, row.line)}: ${fault}`));
  }

  const where = sheet.name ? `Tab ${quote(sheet.name)}: ` : '';
  const order = columns.flat().map((column) => (typeof column === 'object' ? column?.label : column));
  if (!headerRow)
    warnings.push(`${where}There is no header, so the columns were read as ${order.join(', ')}.`);
  if (skipped.length > 0)
    warnings.push(`${where}Left out as titles, comments or totals: line ${some(skipped, 20)}.`);
  for (const heading of reader.kept)
    warnings.push(`${where}${quote(heading)} is not a stat, so it is kept in the notes.`);
  for (const field of fields) {
    if (field.type !== 'number' || columns.flat().includes(field)) continue;
    warnings.push(
      `${where}There is no column for ${field.label}, so it is ${showValue(field, field.initial)}.`,
    );
  }
  return problems;
}

/** A section's heading, a footnote or a total. */
function isAside({ cells, sums }: Row, { columns }: FoundTable): boolean {
  const stated = (test: (field: Field) => boolean): boolean =>
    columns.some((column, at) => Array.isArray(column) && column.some(test) && cells[at]);
  const name = cells[columns.indexOf('name')] ?? '';
  if (!stated(() => true) || (!name && cells.filter(Boolean).length === 1)) return true;
  return (
    Boolean(sums || totalLabel(name) === 'sure' || /^(average|mean)$/i.test(name)) &&
    !stated((field) => 'choices' in field)
  );
}

interface RowReader {
  table: FoundTable;
  headings: string[];
  vocabularies: (Vocabulary | false)[];
  /** The headings of the columns that went into notes. */
  kept: Set<string>;
}

function readRow(
  { cells }: Row,
  { table, headings, vocabularies, kept }: RowReader,
  faults: string[],
): TableProfile {
  const { columns, fields } = table;
  const stats: JsonObject = {};
  const notes: string[] = [];
  let [name, count] = ['', 1];
  cells.forEach((cell, index) => {
    // A list that was not quoted, or was spread over cells, runs on past the last heading.
    const last = columns.at(-1);
    const runsOn = index >= columns.length && Array.isArray(last) && 'choices' in last[0]!;
    const at = runsOn ? columns.length - 1 : index;
    const [column, vocabulary] = [columns[at], vocabularies[at]];
    if (!cell) return;
    if (column === 'name') name = cell;
    else if (column === 'notes' || /^(#\s|\/\/)/.test(cell)) notes.push(cell);
    else if (column === 'count' && table.rules.army.shape !== 'stable' && /^\d{1,6}$/.test(cell))
      count = Number(cell);
    else if (Array.isArray(column) && vocabulary) {
      const field = column[0]!;
      const plain =
        field.type === 'text' || field.type === 'list' || ('choices' in field && !/#|\/\//.test(cell));
      const [value, comment] = plain ? [cell, ''] : splitComment(cell);
      if (comment) notes.push(comment);
      faults.push(
        ...('choices' in field ? readChoices(value, vocabulary, stats) : readStat(value, field, stats)),
      );
    } else {
      const heading = headings[at] || `Column ${columnLetters(at)}`;
      kept.add(heading);
      notes.push(`${heading}: ${cell}`);
    }
  });
  if (!name) faults.push('The name is missing.');
  const whole = withInitials(fields, stats);
  for (const field of faults.length > 0
    ? []
    : table.rules.profile.fields(table.options, whole).filter(isNeeded)) {
    if (stats[field.id] !== undefined) continue;
    const choices =
      'choices' in field ? ` Write one of ${field.choices.map(({ label }) => label).join(', ')}.` : '';
    faults.push(`${quote(name)} has no ${field.label}.${choices}`);
  }
  return { name, stats: whole, notes: notes.join('\n'), count };
}
