import { quote, some } from '../../base/words';
import { place, type Sheet } from '../../files/sheets/sheet';
import type { Conventions, Table } from './conventions';
import { countColumnsOf } from './count-columns';
import type { Choices, Draft, GroupRole, Question } from './plan-types';
import { readRow, type Implied } from './read-row';
import { stageUnder } from './roles';
import { REMARKS, setField, type Remark, type RowReader } from './row-reader';
import type { SortedRows } from './sort-rows';
import type { StageBook } from './stage-book';

/** What the tables of one file share. */
export interface Reading {
  choices: Choices;
  conventions: Conventions;
  book: StageBook;
  /** A tab's name says something only where there are others. */
  severalTabs: boolean;
  rowRead(): void;
}

export interface TableReading {
  drafts: Draft[];
  warnings: string[];
  questions: Question[];
}

export function readTable(table: Table, index: number, rows: SortedRows, reading: Reading): TableReading {
  const { choices, conventions, book } = reading;
  const { columns, sheet } = table;
  const remarks = new Map<string, { remark: Remark; heading: string; cell: string; lines: number[] }>();
  const reader: RowReader = {
    columns,
    at: {},
    book,
    counts: countColumnsOf(
      columns,
      rows.entries.map(({ row }) => row),
      book,
    ),
    decimal: conventions.decimal,
    dates: conventions.dates,
    blankQuantity: choices.blankQuantity ?? blankQuantityOf(table, rows),
    unclearQuantity: choices.unclearQuantity ?? 1,
    remark(remark, line, column, cell) {
      const key = `${remark} ${column}`;
      if (!remarks.has(key)) remarks.set(key, { remark, heading: columns[column]!.heading, cell, lines: [] });
      remarks.get(key)!.lines.push(line);
    },
  };
  columns.forEach(({ role }, at) => (reader.at[role] ??= []).push(at));

  const tab =
    reading.severalTabs && !/^(sheet|tabelle|feuille?|hoja|blad) ?\d*$/i.test(sheet.name) ? sheet.name : '';
  const byTab = impliedBy(tab, book);
  const tabRole = choices.tabs ?? (reader.at.period || byTab.ownership || byTab.stage ? 'field' : 'period');
  let group = { section: '', implied: byTab };
  const drafts = rows.entries.map(({ row, section }) => {
    if (section !== group.section) group = { section, implied: { ...byTab, ...impliedBy(section, book) } };
    const draft = readRow(row, index, reader, group.implied);
    addGroup(draft, 'Tab', tab, tabRole);
    addGroup(draft, 'Section', section, choices.sections ?? 'field');
    // An object that was given some twenty keys one by one is a hash table, five times the size of its copy.
    if (draft.fields) draft.fields = { ...draft.fields };
    reading.rowRead();
    return draft;
  });

  const result: TableReading = { drafts, warnings: [], questions: [] };
  for (const { remark, heading, cell, lines } of remarks.values()) {
    const text = `${where(sheet, lines)}: ${heading}${cell ? ` ${quote(cell)}` : ''} ${REMARKS[remark]}`;
    if (remark === 'unclearQuantity' && choices.unclearQuantity === undefined) {
      const answers = [1, 0].map((value) => ({ value, label: `Count as ${value}, and keep the words` }));
      result.questions.push({ choice: 'unclearQuantity', text: `${text}.`, answers });
    } else if (remark === 'unclearQuantity' || remark === 'blankQuantity') {
      result.warnings.push(`${text}, so it counts as ${reader[remark]}.`);
    } else result.warnings.push(`${text}.`);
  }
  return result;
}

function where(sheet: Sheet, [first, ...others]: number[]): string {
  return place(sheet, first!) + (others.length > 0 ? ` (and ${some(others)})` : '');
}

/** A blank is none in a checklist, and wherever the sheet's own total counts it so. */
function blankQuantityOf({ columns }: Table, { checks }: SortedRows): number {
  const checklist = columns.some(
    ({ role, heading }) => role === 'quantity' && /own|have|stock/i.test(heading),
  );
  return checklist || (checks.length > 0 && checks.every(({ theirs, ours }) => theirs === ours)) ? 0 : 1;
}

function impliedBy(title: string, book: StageBook): Implied {
  const ownership = title ? book.ownership(title) : undefined;
  const isStage =
    /^(un ?painted|painted|finished|done|primed|undercoated|built|assembled|wip|to paint)$/i.test(title);
  return {
    ...(ownership && { ownership }),
    ...(isStage && { stage: book.stage(stageUnder(title)?.name ?? title) }),
  };
}

function addGroup(draft: Draft, heading: string, title: string, role: GroupRole): void {
  if (!title || role === 'ignore') return;
  if (role !== 'field' && !draft[role]) draft[role] = title;
  else if (!draft.fields?.[heading]) setField(draft, heading, title);
}
