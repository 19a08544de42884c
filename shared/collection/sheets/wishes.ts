import type { MatchChoices } from './match';
import { rowKey, type Choices, type RowPlace, type TableChoices } from './plan-types';
import type { ConflictChoices, Side } from './reconcile';
import type { Role } from './roles';
import { stageKey } from './stage-book';

/** All that the user has said in a preview. */
export interface Wishes extends MatchChoices, ConflictChoices {
  choices: Choices;
  binMissing: boolean;
  /** Narrows the lists of rows, and changes nothing that is imported. */
  search: string;
  /** The row for which an entry is being picked by hand. The search is then for entries. */
  pairing?: RowPlace;
}

export const NO_WISHES: Wishes = { choices: {}, binMissing: false, search: '' };

export function withChoices(wishes: Wishes, choices: Choices): Wishes {
  return { ...wishes, choices: { ...wishes.choices, ...choices } };
}

export function withTable(wishes: Wishes, table: number, choices: TableChoices): Wishes {
  const { tables } = wishes.choices;
  return withChoices(wishes, { tables: { ...tables, [table]: { ...tables?.[table], ...choices } } });
}

/** Under another header the columns mean other things, so what was chosen for them goes. */
export function withHeader(wishes: Wishes, table: number, header: number | null): Wishes {
  return withTable(wishes, table, { header, columns: undefined });
}

/** A table has one column of names, so an earlier choice of it gives way. */
export function withRole(wishes: Wishes, table: number, column: number, role: Role): Wishes {
  const others = Object.entries(wishes.choices.tables?.[table]?.columns ?? {}).map(
    ([at, chosen]) => [at, role === 'name' && chosen === 'name' ? 'field' : chosen] as const,
  );
  return withTable(wishes, table, { columns: { ...Object.fromEntries(others), [column]: role } });
}

export function withPaintedStage(wishes: Wishes, stage: string, painted: boolean): Wishes {
  return withChoices(wishes, { painted: { ...wishes.choices.painted, [stageKey(stage)]: painted } });
}

/** Going back on a choice forgets it, so that a heading which was counted becomes a heading again. */
export function withRowCounted(wishes: Wishes, { table, line }: RowPlace, counted: boolean): Wishes {
  const { [line]: chosen, ...rows } = wishes.choices.tables?.[table]?.rows ?? {};
  return withTable(wishes, table, { rows: chosen === !counted ? rows : { ...rows, [line]: counted } });
}

/** Pairs a row with an entry, or with null makes it a new one. With neither, it is matched as it would have been. */
export function withPair(wishes: Wishes, place: RowPlace, entryId?: string | null): Wishes {
  const pairs = Object.entries(wishes.pairs ?? {}).filter(
    ([key, id]) => key !== rowKey(place) && (!id || id !== entryId),
  );
  if (entryId !== undefined) pairs.push([rowKey(place), entryId]);
  return { ...wishes, pairs: Object.fromEntries(pairs) };
}

export function withSide(wishes: Wishes, conflictId: string, side: Side): Wishes {
  return { ...wishes, chosen: { ...wishes.chosen, [conflictId]: side } };
}

export function withSideForAll(wishes: Wishes, prefer: Side): Wishes {
  return { ...wishes, prefer, chosen: {} };
}

/** What was chosen in the row's own conflict gives way to this. */
export function withRevived(wishes: Wishes, place: RowPlace): Wishes {
  return { ...wishes, revived: [...(wishes.revived ?? []), rowKey(place)] };
}
