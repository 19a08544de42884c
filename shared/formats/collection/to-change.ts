import type { Entry } from '../../collection/entry';
import { CURRENCY } from '../../collection/show';
import { paintedOf, STAGES, stagesInUse, type Stage } from '../../collection/stages';
import { InputError } from '../../input-error';
import { same } from '../../json';
import type { Change } from '../../library/changes';
import type { Records, Stamps } from '../../library/records';
import { kindsIn } from '../../library/references';
import { readSetting, settingRecord } from '../../library/settings';
import { quote, some } from '../words';
import { matchDrafts } from './match';
import { asEntry, mergeStages, updated } from './merge';
import type { Plan } from './plan-types';

export interface MergeChoices {
  /** For each draft, the id of the entry that it updates, or null to add it. By default, what `matchDrafts` gives. */
  matches?: readonly (string | null)[];
  /** Moves the entries that no row matches to the bin. */
  binMissing?: boolean;
}

/** A plan set against a library: what a preview shows, and the one change that does it all. */
export interface CollectionImport {
  change: Change;
  added: Entry[];
  changed: { before: Entry; after: Entry }[];
  unchanged: number;
  /** The entries that no row matches. */
  missing: Entry[];
  /** The library's stages, as the change leaves them. */
  stages: Stage[];
  /** What the change would take away, beside the plan's own warnings. */
  warnings: string[];
}

/** `name` is the file's, for the change's label. */
export function importCollection(
  plan: Plan,
  name: string,
  records: Records,
  stamps: Stamps,
  choices: MergeChoices = {},
): CollectionImport {
  checkPlan(plan);
  const entries = records.all('entry');
  const matches = choices.matches ?? matchDrafts(plan.drafts, entries);
  const before = readSetting(records, STAGES);
  // An export names every stage in order, so in a new library they replace the usual ones.
  const exported = plan.drafts.some((draft) => draft.id) && plan.stages.length > 0;
  const kept = exported && stagesInUse(records).length === 0 ? [] : before;
  const { stages, ids } = mergeStages(kept, plan.stages, () => stamps.newId());
  const unmatched = new Map(entries.map((entry) => [entry.id, entry]));
  const idFor = idKeeper(records, stamps);
  const added: Entry[] = [];
  const changed: CollectionImport['changed'] = [];
  plan.drafts.forEach((draft, index) => {
    const old = unmatched.get(matches[index] ?? '');
    if (!old) return void added.push(asEntry(draft, idFor(draft.id), ids));
    unmatched.delete(old.id);
    const after = updated(old, asEntry(draft, old.id, ids), draft.assumed, stages);
    if (after !== old) changed.push({ before: old, after });
  });
  const missing = [...unmatched.values()];
  const binned = choices.binMissing ? missing.map((entry) => ({ ...entry, deletedAt: stamps.now() })) : [];
  const put = [
    ...(same(stages, before) ? [] : [settingRecord(STAGES, stages)]),
    ...(plan.currency && !readSetting(records, CURRENCY) ? [settingRecord(CURRENCY, plan.currency)] : []),
    ...added,
    ...changed.map(({ after }) => after),
    ...binned,
  ];
  const unchanged = plan.drafts.length - added.length - changed.length;
  const change = { label: `Import ${name}`, put, remove: [] };
  return { change, added, changed, unchanged, missing, stages, warnings: paintingLost(changed, stages) };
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
