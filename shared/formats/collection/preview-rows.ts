import { allColumns, ownFieldsOf, type Column } from '../../collection/columns';
import { OWNERSHIP_LABELS, quantityOf, type Entry } from '../../collection/entry';
import { showMoney } from '../../collection/show';
import { paintedOf, type Stage } from '../../collection/stages';
import { fold } from '../words';
import { SKIP_LABELS, type Draft, type Plan } from './plan-types';
import type { CollectionImport } from './to-change';

const MOST_LISTED = 100;

/** A plan set against a library. There is no result while the plan has no entries. */
export interface Outcome {
  plan: Plan;
  matches: (string | null)[];
  matching: boolean;
  matchable: number;
  result: CollectionImport | null;
}

/** Where a row is in the file. */
export interface RowPlace {
  table: number;
  line: number;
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

export type Fate = 'changed' | 'added' | 'unchanged' | 'missing' | 'skipped';

/** Of each fate: how many rows have it, how many of those the search finds, and the first of these. */
export type RowLists = Record<Fate, { count: number; found: number; first: ListedRow[] }>;

export const rowKey = ({ table, line }: RowPlace): string => `${table}:${line}`;

export function listRows(
  { plan, matches, matching, result }: Outcome,
  search: string,
  currency: string,
): RowLists {
  const sought = fold(search);
  function list<Item extends { name: string }>(
    items: Item[],
    show: (item: Item) => ListedRow,
  ): RowLists[Fate] {
    const found = sought ? items.filter(({ name }) => fold(name).includes(sought)) : items;
    return { count: items.length, found: found.length, first: found.slice(0, MOST_LISTED).map(show) };
  }

  const changes = new Map(result?.changed.map((change) => [change.before.id, change]));
  const drafts: Record<'added' | 'changed' | 'unchanged', Draft[]> = {
    added: [],
    changed: [],
    unchanged: [],
  };
  const changeOf = new Map<Draft, CollectionImport['changed'][number]>();
  plan.drafts.forEach((draft, at) => {
    const change = changes.get(matches[at] ?? '');
    if (change) changeOf.set(draft, change);
    drafts[change ? 'changed' : matches[at] ? 'unchanged' : 'added'].push(draft);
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
      const { before, after } = changeOf.get(draft)!;
      const columns = allColumns({ stages, ownFields: ownFieldsOf([after], null), currency, dates: 'dmy' });
      return {
        ...ofDraft(draft),
        ...describe(after, stages, currency),
        differences: differences(before, after, columns),
      };
    }),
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

function differences(old: Entry, entry: Entry, columns: Column[]): ListedRow['differences'] {
  return columns
    .map(({ label, text }) => ({ label, before: text(old), after: text(entry) }))
    .filter(({ before, after }) => before !== after);
}
