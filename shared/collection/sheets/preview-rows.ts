import { distance } from 'fastest-levenshtein';
import { fold } from '../../base/words';
import { allColumns, ownFieldsOf, type Column } from '../columns';
import { OWNERSHIP_LABELS, quantityOf, type Entry } from '../entry';
import { showMoney } from '../show';
import { paintedOf, type Stage } from '../stages';
import { sumOf } from './merge-counts';
import { rowKey, SKIP_LABELS, type Draft, type Plan, type RowPlace } from './plan-types';
import type { CollectionImport, RowOutcome } from './to-change';
import type { Wishes } from './wishes';

const MOST_LISTED = 100;

/** A plan set against a library. There is no result while the plan has no entries. */
export interface Outcome {
  plan: Plan;
  matching: boolean;
  matchable: number;
  result: CollectionImport | null;
}

export interface ListedRow {
  /** An entry that the sheet lacks has none. */
  place?: RowPlace;
  name: string;
  figures?: number;
  painted?: number;
  /** Some of its other values, or why it is not counted. */
  remark: string;
  differences?: { label: string; before: string; after: string }[];
  /** It is above the header, so only another header can make it an entry. */
  above?: boolean;
}

export type Fate = RowOutcome['fate'] | 'missing' | 'skipped';

/** How many there are, how many of those the search finds, and the first of these. */
interface Listing<Item> {
  count: number;
  found: number;
  first: Item[];
}

export type RowLists = Record<Fate, Listing<ListedRow>>;

/** `open` is how many have no side chosen. */
export type ConflictList = Listing<CollectionImport['conflicts'][number]> & { open: number };

export type Partners = Listing<ListedRow & { id: string; taken: boolean }> & { row: ListedRow };

function lister(search: string) {
  const sought = fold(search);
  return <Item extends { name: string }, Shown>(
    items: readonly Item[],
    show: (item: Item) => Shown,
  ): Listing<Shown> => {
    const found = sought ? items.filter(({ name }) => fold(name).includes(sought)) : items;
    return { count: items.length, found: found.length, first: found.slice(0, MOST_LISTED).map(show) };
  };
}

export function listConflicts({ result }: Outcome, search: string): ConflictList {
  const conflicts = result?.conflicts ?? [];
  return { ...lister(search)(conflicts, (it) => it), open: conflicts.filter(({ chosen }) => !chosen).length };
}

/** The entries that no row matches come first, and of those the ones that are most like the row. */
export function listPartners(
  { plan, result }: Outcome,
  { pairing, search }: Wishes,
  entries: readonly Entry[],
  currency: string,
): Partners | null {
  const draft = pairing && plan.drafts.find((it) => rowKey(it) === rowKey(pairing));
  if (!draft || !result) return null;
  const free = new Set(result.missing);
  const name = draft.name.toLowerCase().slice(0, 100);
  const gap = (entry: Entry): number =>
    distance(name, entry.name.toLowerCase().slice(0, 100)) / Math.max(name.length, entry.name.length);
  const ranked = entries
    .map((entry) => ({ entry, name: entry.name, rank: gap(entry) + (free.has(entry) ? 0 : 2) }))
    .sort((a, b) => a.rank - b.rank);
  return {
    row: describe(draft, plan.stages, currency),
    ...lister(search)(ranked, ({ entry }) => ({
      ...describe(entry, result.stages, currency),
      id: entry.id,
      taken: !free.has(entry),
    })),
  };
}

export function listRows({ plan, matching, result }: Outcome, search: string, currency: string): RowLists {
  const list = lister(search);
  const afters = new Map(result?.changed.map(({ after }) => [after.id, after]));
  const drafts: Record<RowOutcome['fate'], Draft[]> = { added: [], changed: [], unchanged: [], deleted: [] };
  const entriesOf = new Map<Draft, Entry[]>();
  result?.rows.forEach(({ fate, entries }, at) => {
    if (fate === 'changed') entriesOf.set(plan.drafts[at]!, entries);
    drafts[fate].push(plan.drafts[at]!);
  });
  const stages = result?.stages ?? [];
  const ofDraft = (draft: Draft): ListedRow => ({
    ...describe(draft, plan.stages, currency),
    place: { table: draft.table, line: draft.line },
  });
  const skipped = plan.tables.flatMap(({ skipped, header }, table) =>
    skipped.map(({ line, reason, text }) => ({
      place: { table, line },
      name: text,
      remark: SKIP_LABELS[reason],
      above: line < (header ?? 0),
    })),
  );

  return {
    changed: list(drafts.changed, (draft) => {
      const entries = entriesOf.get(draft)!;
      const changes = entries.flatMap((before) => {
        const after = afters.get(before.id) ?? before;
        const ownFields = ownFieldsOf([before, after], null);
        const found = differences(before, after, allColumns({ stages, ownFields, currency }));
        if (before.deletedAt && !after.deletedAt)
          found.unshift({ label: 'Entry', before: 'in the bin', after: 'restored' });
        return entries.length > 1
          ? found.map((it) => ({ ...it, label: `${before.name}: ${it.label}` }))
          : found;
      });
      const shown = entries.map((entry) => afters.get(entry.id) ?? entry);
      const whole = { ...shown[0]!, counts: sumOf(shown.map(({ counts }) => counts)) };
      return { ...ofDraft(draft), ...describe(whole, stages, currency), differences: changes };
    }),
    deleted: list(drafts.deleted, ofDraft),
    added: list(drafts.added, ofDraft),
    unchanged: list(drafts.unchanged, ofDraft),
    missing: list(matching && result ? result.missing : [], (entry) => describe(entry, stages, currency)),
    skipped: list(skipped, (row) => row),
  };
}

function describe(item: Entry | Draft, stages: readonly Stage[], currency: string): ListedRow {
  const { name, ownership, army, period, scale, maker, location, price } = item;
  const remarks = [
    ownership !== 'owned' && OWNERSHIP_LABELS[ownership],
    ...[army, period, scale, maker, location],
    price !== undefined && showMoney(price, currency),
  ];
  const remark = remarks.filter(Boolean).join(' · ');
  return { name, figures: quantityOf(item), painted: paintedOf(item, stages), remark };
}

function differences(old: Entry, entry: Entry, columns: Column[]): NonNullable<ListedRow['differences']> {
  return columns
    .map(({ label, text }) => ({ label, before: text(old), after: text(entry) }))
    .filter(({ before, after }) => before !== after);
}
