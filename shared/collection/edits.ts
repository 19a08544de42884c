import { counted } from '../base/counted';
import { same } from '../base/json';
import { nameOf } from '../base/names';
import type { Making, Change } from '../records/changes';
import type { Stamps } from '../records/records';
import { OWNERSHIPS, type Entry } from './entry';
import { TEXT_FACETS } from './facets';
import { plus } from './painting';
import { ENTRIES } from './show';
import type { Stage } from './stages';
import type { Filter } from './view';

export function namesOf(entries: readonly Entry[]): string {
  return entries.length === 1 ? nameOf(entries[0]!) : counted(entries.length, ENTRIES);
}

export function newEntry(name: string, figures: number, stages: readonly Stage[], stamps: Stamps): Entry {
  return {
    kind: 'entry',
    id: stamps.newId(),
    name,
    ownership: 'owned',
    counts: plus({}, stages[0]!.id, figures),
  };
}

/** A number that begins a name without counting it: `28 mm Romans`, `6 pdr gun`, `1815 Prussians`. */
const NO_COUNT = /^(\d+ (mm|cm|pdr|pounder|lb|inch|ton)s?\b|1\d(?!00)\d\d )/i;

/** `24 French line infantry`, `24x Zouaves` or `Zouaves x24`. With no number, it is one figure. */
export function readQuickAdd(typed: string): { name: string; figures: number } {
  const text = typed.trim().replace(/\s+/g, ' ');
  const after = /^(.+?) [x×] ?(\d{1,6})$/i.exec(text);
  if (after) return { name: after[1]!, figures: Number(after[2]) };
  const before =
    /^(\d{1,6}) ?[x×] (.+)$/i.exec(text) ?? (NO_COUNT.test(text) ? null : /^(\d{1,6}) (.+)$/.exec(text));
  return before ? { name: before[2]!, figures: Number(before[1]) } : { name: text, figures: 1 };
}

/** An entry that is added under a filter for one army, box or the like belongs there. */
export function quickAdd(typed: string, filter: Filter, stages: readonly Stage[], stamps: Stamps): Making {
  const { name, figures } = readQuickAdd(typed);
  const entry = newEntry(name, figures, stages, stamps);
  const only = (id: keyof Filter): string | undefined =>
    (filter[id]?.length === 1 && filter[id][0]) || undefined;
  for (const field of TEXT_FACETS) if (only(field)) entry[field] = only(field);
  entry.ownership = OWNERSHIPS.find((it) => it === only('ownership')) ?? 'owned';
  return { id: entry.id, change: { label: `Add ${name}`, put: [entry], remove: [] } };
}

/** A copy has no history, or the same painting would be counted twice. */
export function duplicateEntries(entries: readonly Entry[], stamps: Stamps): Change {
  const put = entries.map((entry) => ({
    ...entry,
    id: stamps.newId(),
    name: `${entry.name} (copy)`,
    moves: undefined,
    lineage: undefined,
  }));
  return { label: `Duplicate ${namesOf(entries)}`, put, remove: [] };
}

export function retagged(entry: Entry, add: readonly string[], remove: readonly string[]): Entry {
  const tags = [...new Set([...(entry.tags ?? []), ...add])].filter((tag) => !remove.includes(tag));
  return same(tags, entry.tags ?? []) ? entry : { ...entry, tags: tags.length > 0 ? tags : undefined };
}
