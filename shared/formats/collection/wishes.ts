import type { Choices, TableChoices } from './plan-types';
import { rowKey, type RowPlace } from './preview-rows';
import type { Role } from './roles';
import { stageKey } from './stage-book';

/** All that the user has said in a preview. */
export interface Wishes {
  choices: Choices;
  /** Whether the sheet is a later copy. Left out, that is judged by how many rows match. */
  match?: boolean;
  /** The `rowKey` of each row that is added although it matches an entry. */
  apart: string[];
  binMissing: boolean;
  /** Narrows the lists of rows, and changes nothing that is imported. */
  search: string;
}

export const NO_WISHES: Wishes = { choices: {}, apart: [], binMissing: false, search: '' };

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

export function withRowApart(wishes: Wishes, place: RowPlace, apart: boolean): Wishes {
  const others = wishes.apart.filter((key) => key !== rowKey(place));
  return { ...wishes, apart: apart ? [...others, rowKey(place)] : others };
}
