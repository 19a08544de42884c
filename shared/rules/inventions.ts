import type { Field, ItemField } from '../base/fields';
import type { JsonObject } from '../base/json';
import type { HouseOption, Sample } from './rule-set';

// An invention is a troop type or a weapon of the user's own. It is an item of a house-rule option, so a game freezes it.

/** Profiles, and other inventions, name one by its id, so it can be renamed. */
export type Invention = JsonObject & {
  id: string;
  name: string;
  /** It is no longer offered, and still plays for the profiles that have it. */
  retired?: true;
};

/** One sort of thing that the user can invent, by copying one and changing its numbers. */
export interface Inventable<Stats = JsonObject, Options = JsonObject> {
  option: HouseOption & { type: 'list' };
  /** What can be copied, with its values under these house rules. A copy's id is its original's, a dot, and more. */
  originals(options: Options): { id: string; name: string; values: JsonObject }[];
  /** What can be changed of one, apart from its name. */
  fields(invention: Invention, options: Options): Field[];
  /** A unit of it, for the builder to offer. */
  unit?(invention: Invention, options: Options): Sample<Stats>['units'][number];
}

export const OWN_TROOPS = { id: 'ownTroops', label: 'Your own troop types', noun: 'troop type' };
export const OWN_WEAPONS = { id: 'ownWeapons', label: 'Your own weapons', noun: 'weapon' };

export function inventionsOption(sort: typeof OWN_TROOPS, item: ItemField[]): Inventable['option'] {
  const name: Field = { id: 'name', label: 'Name', type: 'text', initial: '' };
  return { ...sort, type: 'list', initial: [], item: [name, ...item], group: sort.label, source: 'own' };
}

export function isInvented(id: unknown): id is string {
  return typeof id === 'string' && /^[a-z][\w-]*\.[\w-]+$/i.test(id);
}

/** The id of what an invention was copied from, and of anything else its own id. */
export function originalOf(id: string): string {
  return id.split('.')[0]!;
}

/** Those of one sort. Any that were written without an id of their own, as on the command line, are given one. */
export function inventionsIn(values: object, { id: option }: { id: string }): Invention[] {
  const items = (values as Record<string, JsonObject[] | undefined>)[option] ?? [];
  return items.map((item, place) => ({
    ...item,
    id:
      isInvented(item.id) && items.findIndex(({ id }) => id === item.id) === place
        ? item.id
        : `${option}.${place + 1}`,
    name: String(item.name ?? ''),
  }));
}

/** Its name as every screen and page shows it. */
export function markedName({ name }: Pick<Invention, 'name'>): string {
  return `${name.trim() || 'Unnamed'} (your own)`;
}

/** The options without the inventions that are no longer offered. */
export function withoutRetired<Options extends object>(options: Options): Options {
  const offered = [OWN_TROOPS, OWN_WEAPONS].map((sort) => [
    sort.id,
    inventionsIn(options, sort).filter(({ retired }) => !retired),
  ]);
  return { ...options, ...Object.fromEntries(offered) } as Options;
}

/** A unit of each troop type that the user has invented. */
export function inventedUnits(inventables: readonly Inventable[] = [], options: JsonObject): Sample['units'] {
  return inventables.flatMap(({ option, unit }) =>
    inventionsIn(withoutRetired(options), option).flatMap((each) => unit?.(each, options) ?? []),
  );
}
