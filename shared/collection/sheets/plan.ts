import { quote, some } from '../../base/words';
import { currencyOf } from '../../base/numbers';
import { place, type OnProgress, type Row, type Sheet } from '../../files/sheets/sheet';
import { totalsOf, type Stage } from '../stages';
import { findConventions, type Table } from './conventions';
import { findTables } from './find-tables';
import { layOut, reasonToLeaveOut } from './lay-out';
import { SKIP_LABELS, type Choices, type Plan, type SkipReason, type TablePlan } from './plan-types';
import { readTable, type Reading } from './read-table';
import { sortRows } from './sort-rows';
import { openStageBook } from './stage-book';

export interface PlanOptions {
  choices?: Choices;
  /** The library's `stagesInUse`. A word that is one of them is painted or not as that is. */
  stages?: readonly Stage[];
  onProgress?: OnProgress;
}

/** How sheets would be imported as a collection. To change anything, call it again with other choices. */
export function planCollection(
  sheets: readonly Sheet[],
  { choices = {}, stages = [], onProgress }: PlanOptions = {},
): Plan {
  const tables = sheets
    .flatMap(findTables)
    .map((sheet, index) => layOut(sheet, choices.tables?.[index] ?? {}));
  const leftOut = tables.map((table, index) => {
    const include = choices.tables?.[index]?.include;
    if (include === false) return 'it was not chosen';
    return reasonToLeaveOut(table, include ? [] : tables);
  });
  const included = tables.filter((_, index) => leftOut[index] === null);
  const conventions = findConventions(included, choices);
  const size = included.reduce((sum, { body }) => sum + body.length, 0);
  let read = 0;
  const reading: Reading = {
    choices,
    conventions,
    book: openStageBook(stages, choices.painted),
    severalTabs: new Set(included.map(({ sheet }) => sheet.name)).size > 1,
    rowRead: () => void (++read % 2000 === 0 && onProgress?.(read / size)),
  };

  const parts = tables.map((table, index) => {
    const plan = outline(table, leftOut[index]!);
    const tab = table.sheet.name ? `Tab ${quote(table.sheet.name)}` : '';
    if (plan.leftOut)
      return {
        plan,
        drafts: [],
        questions: [],
        warnings: [`${tab || 'The table'} is left out: ${plan.leftOut}.`],
      };
    const rows = sortRows(table, conventions.decimal, choices.tables?.[index]?.rows);
    plan.skipped = plan.skipped.concat(rows.skipped.map(({ row, reason }) => skip(row, reason)));
    plan.checks = rows.checks;
    const { drafts, questions, warnings } = readTable(table, index, rows, reading);
    const layout = [...table.warnings, ...skipWarnings(plan)].map((text) => (tab ? `${tab}: ${text}` : text));
    return { plan, drafts, questions, warnings: [...layout, ...warnings, ...totalWarnings(plan)] };
  });

  const drafts = parts.flatMap((part) => part.drafts);
  const planned = reading.book.stages;
  const guesses = [true, false].flatMap((painted) => {
    const names = planned
      .filter((stage) => !stage.sure && stage.painted === painted)
      .map(({ name }) => quote(name));
    return names.length > 0 ? [`Taken to be ${painted ? '' : 'not '}painted: ${some(names, 20)}.`] : [];
  });
  onProgress?.(1);
  return {
    tables: parts.map(({ plan }) => plan),
    stages: planned,
    drafts,
    totals: totalsOf(drafts, planned),
    currency: conventions.currency || currencyHeaded(included),
    questions: [...conventions.questions, ...parts.flatMap((part) => part.questions)],
    warnings: [...parts.flatMap((part) => part.warnings), ...conventions.warnings, ...guesses],
  };
}

/** The sign in a heading such as `Price (£)`. In our own export it may be any word. */
function currencyHeaded(tables: readonly Table[]): string {
  const columns = tables.flatMap((table) => table.columns);
  const heading = columns.find(({ role }) => role === 'price' || role === 'priceEach')?.heading ?? '';
  const exported = columns.some(({ role }) => role === 'id')
    ? /^Price \((.+)\)$/.exec(heading)?.[1]
    : undefined;
  return exported ?? currencyOf(heading) ?? '';
}

/** The same choices, but that no row or tab is left out. Null if none is. */
export function withNothingLeftOut(choices: Choices): Choices | null {
  const given = Object.entries(choices.tables ?? {});
  if (!given.some(([, { include, rows = {} }]) => include === false || Object.values(rows).includes(false)))
    return null;
  const tables = given.map(([at, { include, rows = {}, ...table }]) => {
    const counted = Object.fromEntries(Object.entries(rows).filter(([, counts]) => counts));
    return [at, { ...table, include: include || undefined, rows: counted }] as const;
  });
  return { ...choices, tables: Object.fromEntries(tables) };
}

function outline({ sheet, header, columns }: Table, leftOut: string | null): TablePlan {
  const titles = sheet.rows.slice(0, header ? sheet.rows.indexOf(header) : 0);
  return {
    name: sheet.name,
    leftOut,
    header: header?.line ?? null,
    top: sheet.rows.slice(0, titles.length + 20),
    columns,
    skipped: titles.map((row) => skip(row, 'title')),
    checks: [],
  };
}

function skip({ line, cells }: Row, reason: SkipReason): TablePlan['skipped'][0] {
  return { line, reason, text: cells.filter(Boolean).join(', ').slice(0, 200) };
}

function skipWarnings({ skipped, name }: TablePlan): string[] {
  return Object.entries(SKIP_LABELS).flatMap(([reason, label]) => {
    const rows = skipped.filter((row) => row.reason === reason);
    const listed = rows.map(({ line, text }) => `${name ? 'row' : 'line'} ${line} ${quote(text)}`);
    return rows.length > 0 ? [`${label}, so not counted: ${some(listed)}.`] : [];
  });
}

function totalWarnings(plan: TablePlan): string[] {
  return plan.checks
    .filter(({ theirs, ours }) => theirs !== ours)
    .slice(0, 20)
    .map(
      ({ line, theirs, ours }) =>
        `${place(plan, line)}: the sheet's total is ${theirs}, but its rows add up to ${ours}.`,
    );
}
