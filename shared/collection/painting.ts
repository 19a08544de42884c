import { counted } from '../base/counted';
import { InputError } from '../base/input-error';
import { same } from '../base/json';
import { nameOf } from '../base/names';
import { compareText } from '../base/text-order';
import type { Change } from '../records/changes';
import type { Records } from '../records/records';
import { settingRecord } from '../records/settings';
import { quantityOf, type Entry, type Move } from './entry';
import { settledMoves } from './paintings';
import { FIGURES } from './show';
import { paintedOf, STAGES, type Stage } from './stages';

export type Counts = Entry['counts'];

/** Counts with figures added at a stage, or taken from it. A stage with none is left out. */
export function plus(counts: Counts, stageId: string, figures: number): Counts {
  const after = { ...counts, [stageId]: (counts[stageId] ?? 0) + figures };
  if (after[stageId]! <= 0) delete after[stageId];
  return after;
}

/** Takes figures away, emptying each of these stages before the next. */
export function drained(counts: Counts, stages: readonly Stage[], figures: number): Counts {
  let left = figures;
  return stages.reduce((after, { id }) => {
    const taken = Math.min(left, after[id] ?? 0);
    left -= taken;
    return plus(after, id, -taken);
  }, counts);
}

/** New figures start at the first stage, and the least painted are the first to go. */
export function withQuantity(entry: Entry, quantity: number, stages: readonly Stage[]): Entry {
  const more = quantity - quantityOf(entry);
  const counts = more > 0 ? plus(entry.counts, stages[0]!.id, more) : drained(entry.counts, stages, -more);
  return { ...entry, counts };
}

/** A correction, so it is not dated: nobody painted those figures today. */
export function withPainted(entry: Entry, painted: number, stages: readonly Stage[]): Entry {
  const more = painted - paintedOf(entry, stages);
  if (more === 0) return entry;
  if (painted > quantityOf(entry))
    throw new InputError(`It has only ${counted(quantityOf(entry), FIGURES)}.`);
  const done = stages.filter((stage) => stage.painted);
  const undone = stages.filter((stage) => !stage.painted);
  const [from, [to]] = more > 0 ? [undone.toReversed(), done] : [done, undone];
  if (!to) throw new InputError(`No stage counts as ${more > 0 ? 'painted' : 'unpainted'}. Add one first.`);
  return { ...entry, counts: plus(drained(entry.counts, from, Math.abs(more)), to.id, Math.abs(more)) };
}

export function inOrder(moves: readonly Move[]): Move[] {
  return moves.toSorted((a, b) => compareText(a.on, b.on));
}

/** Puts a day to what `withPainted` did in raising the count, for when it was no correction after all. */
export function datePainting(before: Entry, after: Entry, on: string, stages: readonly Stage[]): Change {
  const gain = (id: string): number => (after.counts[id] ?? 0) - (before.counts[id] ?? 0);
  const to = Object.keys(after.counts).find((id) => gain(id) > 0)!;
  const steps = Object.keys(before.counts)
    .filter((id) => gain(id) < 0)
    .map((from) => ({ on, from, to, count: -gain(from) }));
  const put = [
    { ...after, moves: inOrder([...settledMoves({ ...after, counts: before.counts }, stages), ...steps]) },
  ];
  return { label: `Date the painting of ${nameOf(after)}`, put, remove: [] };
}

export type Step = Move & { from: string };

function moved(entry: Entry, step: Step, stages: readonly Stage[]): Entry {
  const counts = plus(plus(entry.counts, step.from, -step.count), step.to, step.count);
  return { ...entry, counts, moves: inOrder([...settledMoves(entry, stages), step]) };
}

export function moveFigures(entry: Entry, step: Step, stages: readonly Stage[]): Change {
  const name = (id: string): string | undefined => stages.find((stage) => stage.id === id)?.name;
  const there = entry.counts[step.from] ?? 0;
  if (step.from === step.to) throw new InputError('Choose another stage to move them to.');
  if (!Number.isInteger(step.count) || step.count < 1 || step.count > there)
    throw new InputError(`Give a number from 1 to ${there}, which is how many are at ${name(step.from)}.`);
  const label = `Move ${step.count} of ${nameOf(entry)} to ${name(step.to)}`;
  return { label, put: [moved(entry, step, stages)], remove: [] };
}

/** Only the record goes. The figures stay at the stages where they are. */
export function removeMove(entry: Entry, move: Move): Change {
  const at = entry.moves?.findIndex((each) => same(each, move)) ?? -1;
  if (at < 0) throw new InputError('That line is no longer in the history.');
  const moves = entry.moves!.toSpliced(at, 1);
  const put = [{ ...entry, moves: moves.length > 0 ? moves : undefined }];
  return { label: `Remove a line from the history of ${nameOf(entry)}`, put, remove: [] };
}

/** Brings up to a stage all the figures that have not yet reached it. */
export function broughtTo(entry: Entry, to: string, on: string, stages: readonly Stage[]): Entry {
  const earlier = stages.slice(
    0,
    stages.findIndex(({ id }) => id === to),
  );
  return earlier.reduce((after, { id: from }) => {
    const count = after.counts[from];
    return count ? moved(after, { on, from, to, count }, stages) : after;
  }, entry);
}

/** Replaces the stages. `heirs` names, for each one that goes, the stage that takes its figures and its history. */
export function changeStages(
  stages: readonly Stage[],
  heirs: ReadonlyMap<string, string>,
  records: Records,
): Change {
  const named = stages.map((stage) => ({ ...stage, name: stage.name.trim() }));
  if (named.some(({ name }) => name === '')) throw new InputError('Give every stage a name.');
  const twin = named.find(
    ({ name }, at) => named.findIndex((it) => it.name.toLowerCase() === name.toLowerCase()) < at,
  );
  if (twin) throw new InputError(`Two stages are called "${twin.name}". Rename one, or remove it.`);

  const kept = new Set(named.map(({ id }) => id));
  const heirOf = (id: string): string => [id, heirs.get(id)].find((it) => it && kept.has(it)) ?? named[0]!.id;
  const gone = (id: string | null): boolean => id !== null && !kept.has(id);
  const rehoused = [...records.all('entry'), ...records.binned('entry')]
    .filter(
      ({ counts, moves }) =>
        Object.keys(counts).some(gone) || moves?.some(({ from, to }) => gone(from) || gone(to)),
    )
    .map((entry) => ({
      ...entry,
      counts: Object.entries(entry.counts).reduce((all, [id, figures]) => plus(all, heirOf(id), figures), {}),
      moves: entry.moves
        ?.map((move) => ({ ...move, from: move.from && heirOf(move.from), to: heirOf(move.to) }))
        .filter(({ from, to }) => from !== to),
    }));
  return {
    label: 'Change the painting stages',
    put: [settingRecord(STAGES, named), ...rehoused],
    remove: [],
  };
}
