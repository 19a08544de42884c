import { quantityOf, type Entry, type Move } from '../../collection/entry';
import { plus, type Counts } from '../../collection/painting';
import type { Stage } from '../../collection/stages';
import { same } from '../../json';
import type { Draft, PlannedStage } from './plan-types';
import { stageKey } from './stage-book';
import { readStageWord } from './stage-words';

/** The library's stages with the file's new ones in their places, and the library's id for each of the plan's. */
export function mergeStages(
  library: readonly Stage[],
  planned: readonly PlannedStage[],
  newId: () => string,
): { stages: Stage[]; ids: Map<string, string> } {
  const stages = [...library];
  const ids = new Map<string, string>();
  for (const { id, name, painted, rank } of planned) {
    const known = stages.findIndex((stage) => stageKey(stage.name) === stageKey(name));
    const stage = { ...(stages[known] ?? { id: newId(), name }), painted };
    const isLater = (other: Stage): boolean =>
      other.painted === painted ? readStageWord(other.name).rank > rank : other.painted;
    const later = library.length > 0 ? stages.findIndex(isLater) : -1;
    if (known >= 0) stages[known] = stage;
    else stages.splice(later < 0 ? stages.length : later, 0, stage);
    ids.set(id, stage.id);
  }
  return { stages, ids };
}

export function asEntry(draft: Draft, id: string, stageIds: ReadonlyMap<string, string>): Entry {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- these are the draft's alone
  const { table, line, assumed, ...values } = draft;
  const entry: Entry = { kind: 'entry', ...values, id, counts: {} };
  for (const stage in draft.counts) entry.counts[stageIds.get(stage)!] = draft.counts[stage]!;
  if (draft.moves) {
    entry.moves = draft.moves.map((move) => ({
      ...move,
      from: move.from && stageIds.get(move.from)!,
      to: stageIds.get(move.to)!,
    }));
  }
  return entry;
}

/** An entry brought up to date by its row. A blank cell erases nothing, and photos, profiles and history stay. */
export function updated(old: Entry, row: Entry, assumed: Draft['assumed'], stages: readonly Stage[]): Entry {
  const entry: Entry = { ...old, ...row, id: old.id };
  if (old.fields && row.fields) entry.fields = { ...old.fields, ...row.fields };
  if (old.tags && row.tags) entry.tags = [...new Set([...old.tags, ...row.tags])];
  if (old.moves && !carriesOn(old.moves, row.moves)) entry.moves = old.moves;
  const quantity = quantityOf(assumed.includes('quantity') ? old : row);
  if (assumed.includes('stages'))
    entry.counts = resized(old.counts, quantity, Object.keys(row.counts)[0], stages);
  else if (assumed.includes('quantity') && quantityOf(row) === 1 && quantity > 0)
    entry.counts = { [Object.keys(row.counts)[0]!]: quantity };
  entry.counts = withLaterPainting(entry.counts, row.moves, old);
  // Going from none to some, or back, is how a checklist says that something was bought or is wished for.
  if (assumed.includes('ownership') && (quantity === 0) === (quantityOf(old) === 0))
    entry.ownership = old.ownership;
  return same(entry, old) ? old : entry;
}

/** Whether a row's history has every line of the entry's, as in an export made later on another computer. */
function carriesOn(old: readonly Move[], row: readonly Move[] = []): boolean {
  return row.length > old.length && old.every((move) => row.some((other) => same(move, other)));
}

/**
 * A row's counts, with the moves that it knows nothing of, if it gives what the entry had before those. It may also
 * give new figures, though not at a stage that the moves led to, since those could be the same figures.
 */
function withLaterPainting(counts: Counts, known: readonly Move[] = [], old: Entry): Counts {
  let earlier = old.counts;
  const reached = new Set<string>();
  for (const move of old.moves?.toReversed() ?? []) {
    if (!move.from || known.some((other) => same(move, other))) break;
    earlier = plus(plus(earlier, move.to, -move.count), move.from, move.count);
    if (quantityOf({ counts: earlier }) !== quantityOf(old)) break;
    reached.add(move.to);
    const gains = Object.keys({ ...earlier, ...counts }).map((id) => ({
      id,
      gain: (counts[id] ?? 0) - (earlier[id] ?? 0),
    }));
    if (gains.every(({ id, gain }) => gain === 0 || (gain > 0 && !reached.has(id))))
      return gains.reduce((all, { id, gain }) => plus(all, id, gain), old.counts);
  }
  return counts;
}

/** New figures start at `first`, and those taken away are the least far along. */
function resized(
  counts: Counts,
  quantity: number,
  first: string | undefined,
  stages: readonly Stage[],
): Counts {
  const result: Counts = {};
  let left = quantity;
  for (const { id } of stages.toReversed()) {
    const kept = Math.min(left, counts[id] ?? 0);
    if (kept > 0) result[id] = kept;
    left -= kept;
  }
  const start = first ?? stages[0]!.id;
  if (left > 0) result[start] = (result[start] ?? 0) + left;
  return result;
}
