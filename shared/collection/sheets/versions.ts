import { fold } from '../../base/words';
import type { Entry } from '../entry';
import type { SheetMemory } from '../sheet-memory';
import type { Stage } from '../stages';
import { fingerprint, readCheck } from './export-check';
import type { MatchedRow } from './match';
import type { Versions } from './merge';
import { resized, sizeOf } from './merge-counts';
import type { Draft, Plan } from './plan-types';
import { cellsOf, countsCell, countsIn, keysOf, OWN, type Cells } from './row-cells';
import { stageKey } from './stage-book';

/** The headings by which a sheet is known again. */
export function columnsOf({ tables }: Plan): string[] {
  const headings = tables.flatMap(({ columns, leftOut }) =>
    leftOut ? [] : columns.map(({ heading }) => heading),
  );
  return [...new Set(headings.map(fold))];
}

/** The cells of a plan's drafts, under the library's ids for their stages. */
export function draftReader(plan: Plan, idOf: (stageName: string) => string): (draft: Draft) => Cells {
  const ids = new Map(plan.stages.map(({ id, name }) => [id, idOf(name)]));
  return (draft) => {
    const cells = cellsOf(draft, (id) => ids.get(id)!);
    if (draft.id) cells.id = draft.id;
    if (draft.check) cells.check = fingerprint(draft.check);
    return cells;
  };
}

/** Cells with their stages by name, as an export's check has them. */
export function portableCells(stages: readonly Stage[]): (item: Entry | Draft) => Cells {
  const names = new Map(stages.map(({ id, name }) => [id, stageKey(name)]));
  return (item) => cellsOf(item, (id) => names.get(id) ?? id);
}

const KEY_OF_ROLE: Record<string, string> = { priceEach: 'price', finished: 'moves', history: 'moves' };

/** For each table, the cells that it has a column for. Only there does a blank mean that a value was taken out. */
function coverage(plan: Plan, rows: readonly MatchedRow[]): Set<string>[] {
  const covered = plan.tables.map(({ columns }) => {
    const read = columns.filter(({ role }) => role !== 'ignore');
    const own = read.map(({ heading }) => OWN + heading.replace(/^field: */i, ''));
    return new Set(['counts', ...own, ...read.map(({ role }) => KEY_OF_ROLE[role] ?? role)]);
  });
  plan.drafts.forEach(({ table }, at) => {
    for (const key in rows[at]!.cells) covered[table]!.add(key);
  });
  return covered;
}

/** Works out what a row said last time: from the sheet's memory, or from the check in an export. */
export function versionReader(
  plan: Plan,
  rows: readonly MatchedRow[],
  memory: SheetMemory | undefined,
  stages: readonly Stage[],
): (row: MatchedRow, draft: Draft) => Versions {
  let covered: Set<string>[] | undefined;
  const columns = columnsOf(plan);
  const narrower = memory?.columns.some((heading) => !columns.includes(heading));
  const [ofDraft, ofEntry] = [portableCells(plan.stages), portableCells(stages)];

  return ({ cells, last, entries }, draft) => {
    const { assumed } = draft;
    const ids = entries.map(({ id }) => id);
    if (!last && !entries[0]) return { base: cells, now: cells, open: [], assumed, ids };
    const has = (covered ??= coverage(plan, rows))[draft.table]!;
    const wasExported = entries[0] && last?.cells.check !== cells.check ? readCheck(draft.check) : null;
    if (wasExported) {
      const [theirs, ours, library] = [ofDraft(draft), ofEntry(entries[0]!), cellsOf(entries[0]!)];
      const base = { ...cells };
      const open = keysOf(theirs, ours).filter((key) => {
        if (!has.has(key) || (key === 'ownership' && assumed.includes(key))) return false;
        // Nobody edited it, so either the library has moved on or it is from another computer. Only the user knows.
        if (wasExported(key, theirs[key])) {
          const settled = last && last.cells[key] === cells[key] && !last.open?.includes(key);
          return theirs[key] !== ours[key] && !settled && !entries[0]!.deletedAt;
        }
        if (!wasExported(key, ours[key])) return true;
        if (library[key]) base[key] = library[key];
        else delete base[key];
        return false;
      });
      return { base, now: cells, open, assumed, ids };
    }
    if (!last) {
      const open = Object.keys(cells).filter((key) => key !== 'ownership' || !assumed.includes(key));
      return { base: cells, now: cells, open: cells.counts ? open : [...open, 'counts'], assumed, ids };
    }

    const base = last.cells;
    const kept: Cells = {};
    for (const key in base) if (!has.has(key)) kept[key] = base[key]!;
    if (narrower && assumed.includes('ownership') && base.ownership && !base.counts === !cells.counts)
      kept.ownership = base.ownership;
    const counts = cells.counts === base.counts ? cells.counts : countsMeant(base, cells, assumed, stages);
    if (counts && counts !== cells.counts) kept.counts = counts;
    const now = Object.keys(kept).length > 0 ? { ...cells, ...kept } : cells;
    if (!counts && now.counts) delete now.counts;
    return { base, now, open: last.open ?? [], assumed, ids };
  };
}

/** A row that gives no quantity, or no stage, leaves that as it was. */
function countsMeant(base: Cells, now: Cells, assumed: Draft['assumed'], stages: readonly Stage[]): string {
  const [was, is] = [countsIn(base.counts), countsIn(now.counts)];
  if (!assumed.includes('quantity'))
    return countsCell(assumed.includes('stages') ? resized(was, is, stages) : is);
  if (assumed.includes('stages') || sizeOf(is) === 0 || sizeOf(was) === 0) return countsCell(was);
  return countsCell({ [Object.keys(is)[0]!]: sizeOf(was) });
}
