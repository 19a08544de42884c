import { InputError } from '../../base/input-error';
import { same } from '../../base/json';
import { quote, some } from '../../base/words';
import type { Change } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { kindsIn } from '../../records/references';
import { readSetting, settingRecord } from '../../records/settings';
import type { Entry } from '../entry';
import type { SheetMemory } from '../sheet-memory';
import { CURRENCY, signAfter } from '../show';
import { paintedOf, STAGES, stagesInUse, type Stage } from '../stages';
import { matchRows, recognise, type MatchChoices } from './match';
import { lineageOf, pack, type Remembered } from './memory';
import { mergeStages, stageFinder, withOwnFirstStage } from './merge-stages';
import { rowKey, type Draft, type Plan } from './plan-types';
import { reconcile, type Conflict, type ConflictChoices, type Row } from './reconcile';
import { labelOf, showCell, type Cells } from './row-cells';
import { stageKey } from './stage-book';
import { columnsOf, draftReader, versionReader } from './versions';

export interface MergeChoices extends MatchChoices, ConflictChoices {
  /** Moves the entries that no row matches to the bin. */
  binMissing?: boolean;
  /** The plan with the rows and tabs that were left out. Their entries stay as they are, and are not missing. */
  whole?: Plan;
}

/** What becomes of a row. It is `deleted` if its entry was, and stays so. */
export interface RowOutcome {
  fate: 'added' | 'changed' | 'unchanged' | 'deleted';
  /** The entries that it matches, as they were. */
  entries: Entry[];
}

/** A plan set against a library: what a preview shows, and the one change that does it all. */
export interface CollectionImport {
  change: Change;
  /** One for each draft. */
  rows: RowOutcome[];
  added: Entry[];
  changed: { before: Entry; after: Entry }[];
  unchanged: number;
  /** Their values are as they are shown. */
  conflicts: (Conflict & { label: string })[];
  /** The entries that no row matches. */
  missing: Entry[];
  /** The library's stages, as the change leaves them. */
  stages: Stage[];
  /** What the change would take away or leave out, beside the plan's own warnings. */
  warnings: string[];
}

/** A library with no entries has nothing to compare, so the cells of the largest sheet need not all be held at once. */
const UNREAD: Cells = {};

/** `name` is the file's, and is empty for pasted rows. */
export function importCollection(
  plan: Plan,
  name: string,
  records: Records,
  stamps: Stamps,
  choices: MergeChoices = {},
): CollectionImport {
  checkPlan(plan);
  // Browsers number a second download, and file managers mark a copy.
  const hint = name.replace(/( ?\(\d+\)|( -)? copy)?(\.(csv|tsv|txt|xlsx|md))?$/i, '');
  const before = readSetting(records, STAGES);
  // An export names every stage in order, so in a new library they replace the usual ones.
  const exported = plan.drafts.some((draft) => draft.id) && plan.stages.length > 0;
  const isNew = stagesInUse(records).length === 0;
  const kept = exported && isNew ? [] : before;
  const { rows, memory, idOf } = readRows(plan, hint, kept, records, stamps, choices);
  const together = mergeStages(kept, plan.stages, idOf);
  const offered = isNew ? withOwnFirstStage(together, plan.stages) : together;
  const versionsOf = versionReader(plan, rows.own, memory, offered);
  plan.drafts.forEach((draft, at) => (rows.own[at]!.versions = versionsOf(rows.own[at]!, draft)));
  const { fresh, deleted, remember, ...merged } = reconcile(rows.all, offered, choices);

  const stageIds = new Map(plan.stages.map(({ id, name }) => [id, idOf(name)]));
  const idFor = idKeeper(records, stamps);
  const added: Entry[] = [];
  const outcomes = rows.own.map((row, at): RowOutcome => {
    const { entries } = row;
    if (!fresh.has(row)) {
      const changes = entries.some(({ id }) => merged.changed.has(id));
      return { fate: deleted.has(row) ? 'deleted' : changes ? 'changed' : 'unchanged', entries };
    }
    row.entries = [asEntry(plan.drafts[at]!, idFor(plan.drafts[at]!.id), stageIds)];
    added.push(row.entries[0]!);
    return { fate: 'added', entries };
  });
  const changed = [...merged.changed].map(([id, after]) => ({ before: records.get('entry', id)!, after }));
  const held = new Set(rows.all.flatMap(({ key, entries }) => (key ? entries : [])));
  const missing = records.all('entry').filter((entry) => !held.has(entry));
  const binned = choices.binMissing ? missing.map((entry) => ({ ...entry, deletedAt: stamps.now() })) : [];
  const entries = [...added, ...merged.changed.values()];
  // A later copy does not bring back a stage that was removed or renamed, unless some figures are at it.
  const stages = added.length === outcomes.length ? offered : withoutIdle(offered, kept, entries);

  function* toRemember(): Generator<Remembered> {
    const read = draftReader(plan, idOf);
    let at = 0;
    for (const row of rows.all) {
      const kept = remember(row);
      const draft = row.versions && plan.drafts[at++]!;
      if (kept) yield draft && row.cells === UNREAD ? { ...kept, cells: read(draft) } : kept;
    }
  }
  const remembered: SheetMemory = {
    kind: 'sheetMemory',
    id: memory?.id ?? stamps.newId(),
    name: hint || (memory?.name ?? ''),
    columns: columnsOf(plan),
    stages: [
      ...new Map([
        ...(memory?.stages ?? []),
        ...plan.stages.map(({ name }) => [stageKey(name), idOf(name)] as const),
      ]),
    ],
    packed: pack(toRemember(), lineageOf([...records.all('entry'), ...records.binned('entry')])),
  };
  const sign = signAfter(records, plan.currency);
  const put = [
    ...(same(stages, before) ? [] : [settingRecord(STAGES, stages)]),
    ...(sign === readSetting(records, CURRENCY) ? [] : [settingRecord(CURRENCY, sign)]),
    ...entries,
    ...binned,
    ...(same(remembered, memory) ? [] : [remembered]),
  ];
  const show = (key: string, cell: string): string => showCell(key, cell, offered, sign);
  return {
    change: { label: `Import ${name || 'the pasted rows'}`, put, remove: [] },
    rows: outcomes,
    added,
    changed,
    unchanged: outcomes.filter(({ fate }) => fate === 'unchanged').length,
    conflicts: merged.conflicts.map(({ key, library, sheet, ...conflict }) => ({
      ...conflict,
      key,
      label: labelOf(key),
      library: show(key, library),
      sheet: show(key, sheet),
    })),
    missing,
    stages,
    warnings: [...paintingLost(changed, stages), ...stillDeleted(deleted)],
  };
}

/** The rows with their entries: `own` has one for each of the plan's drafts, and `all` the others too. */
function readRows(
  plan: Plan,
  name: string,
  stages: readonly Stage[],
  records: Records,
  stamps: Stamps,
  choices: MergeChoices,
): { rows: Record<'own' | 'all', Row[]>; memory?: SheetMemory; idOf: (stageName: string) => string } {
  const { whole = plan, match } = choices;
  const own = new Set(whole === plan ? [] : plan.drafts.map(rowKey));
  const leftOut = new Set(whole === plan ? [] : whole.drafts.filter((draft) => !own.has(rowKey(draft))));
  const drafts = [...plan.drafts, ...leftOut].sort((a, b) => a.table - b.table || a.line - b.line);
  const empty = records.all('entry').length + records.binned('entry').length === 0;
  let last: { memory?: SheetMemory; idOf: (stageName: string) => string; cells: Cells[] } | undefined;
  function readBy(memory?: SheetMemory): NonNullable<typeof last> {
    if (last && last.memory === memory) return last;
    const idOf = stageFinder(stages, memory?.stages ?? [], () => stamps.newId());
    const [read, readOther] = [draftReader(plan, idOf), draftReader(whole, idOf)];
    return (last = {
      memory,
      idOf,
      cells: drafts.map((it) => (empty ? UNREAD : (leftOut.has(it) ? readOther : read)(it))),
    });
  }

  const sheet = { name, columns: columnsOf(whole) };
  const known =
    match === false ? undefined : recognise(sheet, (memory) => readBy(memory).cells, records, match);
  const { memory, idOf, cells } = readBy(known?.memory);
  const keyed = drafts.map((draft, at) => ({ key: rowKey(draft), cells: cells[at]! }));
  const all = matchRows(keyed, known, records, choices);
  return { rows: { all, own: all.filter((_, at) => drafts[at] && !leftOut.has(drafts[at])) }, memory, idOf };
}

function asEntry(draft: Draft, id: string, stageIds: ReadonlyMap<string, string>): Entry {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- these are the draft's alone
  const { table, line, assumed, check, ...values } = draft;
  const entry: Entry = { kind: 'entry', ...values, id, counts: {} };
  for (const stage in draft.counts) {
    const id = stageIds.get(stage)!;
    entry.counts[id] = (entry.counts[id] ?? 0) + draft.counts[stage]!;
  }
  if (draft.moves) {
    entry.moves = draft.moves.map((move) => ({
      ...move,
      from: move.from && stageIds.get(move.from)!,
      to: stageIds.get(move.to)!,
    }));
  }
  return entry;
}

function withoutIdle(
  stages: readonly Stage[],
  library: readonly Stage[],
  entries: readonly Entry[],
): Stage[] {
  const isAt = (id: string, { counts, moves }: Entry): boolean =>
    !!counts[id] || !!moves?.some(({ from, to }) => from === id || to === id);
  return stages.filter(
    ({ id }) => library.some((it) => it.id === id) || entries.some((entry) => isAt(id, entry)),
  );
}

function paintingLost(changed: CollectionImport['changed'], stages: readonly Stage[]): string[] {
  const falls = changed.flatMap(({ before, after }) => {
    const [was, is] = [paintedOf(before, stages), paintedOf(after, stages)];
    return is < was ? `${quote(before.name)} from ${was} to ${is}` : [];
  });
  if (falls.length === 0) return [];
  return [
    `The sheet has fewer figures painted than the library had, and its counts are taken: ${some(falls, 10)}.`,
  ];
}

function stillDeleted(rows: ReadonlySet<Row>): string[] {
  const names = [...rows].map(({ cells }) => quote(cells.name ?? ''));
  return names.length > 0 ? [`Deleted from the library, and not brought back: ${some(names, 10)}.`] : [];
}

/** Throws if the plan has a question open, or nothing to import. */
export function checkPlan({ questions, drafts, tables }: Plan): void {
  if (questions.length > 0) throw new InputError(questions.map(({ text }) => text).join('\n'));
  if (drafts.length > 0) return;
  const reason = tables.every(({ leftOut }) => leftOut)
    ? tables[0]?.leftOut
    : 'it has no rows but a header, titles or totals';
  throw new InputError(
    `There are no entries in it: ${reason}. It needs a row for each entry, with its name.`,
  );
}

/** An exported id is kept if it is free, so that the same sheet matches again after a row is renamed. */
function idKeeper(records: Records, stamps: Stamps): (wanted: string | undefined) => string {
  const used = new Set<string>();
  return (wanted) => {
    const usable = wanted && !wanted.startsWith('setting-');
    if (!usable || used.has(wanted) || kindsIn(records).some((kind) => records.get(kind, wanted)))
      return stamps.newId();
    used.add(wanted);
    return wanted;
  };
}
