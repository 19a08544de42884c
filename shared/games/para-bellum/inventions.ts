import { fieldsFor, showValue, withInitials, type Choice, type Field } from '../../base/fields';
import type { JsonObject } from '../../base/json';
import {
  inventionsIn,
  inventionsOption,
  markedName,
  OWN_TROOPS,
  OWN_WEAPONS,
  withoutRetired,
  type Inventable,
  type Invention,
} from '../../rules/inventions';
import type { Chapter, Rule } from '../../rules/rule-set';
import { PARA_BELLUM_OPTIONS, type ParaBellumOptions } from './options';
import { PARA_BELLUM_KIT } from './samples';
import { EQUIPMENT_FIELDS, paraBellumFields, type Equipment, type ParaBellumStats } from './stats';

// The user's own troop types and weapons. A profile that has one follows it when its numbers change.

const NO_TYPE = 'none';

const WEAPON_FIELDS = EQUIPMENT_FIELDS.filter(({ id }) => id !== 'name');

const profiles = [
  ...new Map(PARA_BELLUM_KIT.flatMap(({ members }) => members).map((each) => [each.name, each])).values(),
];

/** Leading is a matter for the profile, and all else for its type. */
function typeFields(options: ParaBellumOptions, stats?: ParaBellumStats): Field[] {
  return paraBellumFields(options, stats).filter(({ id }) => id !== 'leader');
}

function valuesOf(fields: readonly Field[], values: JsonObject): JsonObject {
  return Object.fromEntries(fields.map(({ id, initial }) => [id, values[id] ?? initial]));
}

/** Those on offer, and any retired ones that are had already. */
function choicesOf(inventions: Invention[], had?: unknown[]): Choice[] {
  return inventions
    .filter(({ id, retired }) => !retired || !had || had.includes(id))
    .map((own) => ({ id: own.id, label: markedName(own), aliases: [own.name] }));
}

function weaponsField(options: ParaBellumOptions, bearer?: JsonObject): Field[] {
  const choices = choicesOf(inventionsIn(options, OWN_WEAPONS), bearer && [bearer.arms].flat());
  return choices.length > 0
    ? [{ type: 'set', id: 'arms', label: OWN_WEAPONS.label, initial: [], choices }]
    : [];
}

function typeOf({ type }: ParaBellumStats, options: ParaBellumOptions): Invention | undefined {
  return inventionsIn(options, OWN_TROOPS).find(({ id }) => id === type);
}

/** A profile of one of the user's types shows no numbers of its own. */
export function profileFields(options: ParaBellumOptions, stats?: ParaBellumStats): Field[] {
  const types = choicesOf(inventionsIn(options, OWN_TROOPS), stats && [stats.type]);
  const choices = [{ id: NO_TYPE, label: 'None' }, ...types];
  const typed = stats && typeOf(stats, options);
  const meaning = typed && { meaning: 'Its numbers are in the house rules.' };
  return [
    ...(types.length > 0
      ? [{ type: 'pick', id: 'type', label: 'Troop type', initial: NO_TYPE, choices, ...meaning } as const]
      : []),
    ...paraBellumFields(options, stats).filter(({ id }) => !typed || id === 'leader'),
    ...weaponsField(options, stats),
  ];
}

function entryOf(weapon: Invention): Partial<Equipment> {
  return { ...valuesOf(fieldsFor(WEAPON_FIELDS, weapon), weapon), name: markedName(weapon) };
}

/** A profile with its type's numbers and the user's weapons written into it. One whose type is lost keeps those that it had. */
export function settled(stats: ParaBellumStats, options: ParaBellumOptions): ParaBellumStats {
  const type = typeOf(stats, options);
  const had = [type?.arms, stats.arms].flat();
  const weapons = inventionsIn(options, OWN_WEAPONS).filter(({ id }) => had.includes(id));
  if (!type && weapons.length === 0) return stats;
  const own = type ? { ...stats, ...valuesOf(typeFields(options), type), typeName: markedName(type) } : stats;
  return { ...own, type: NO_TYPE, arms: [], equipment: [...(own.equipment ?? []), ...weapons.map(entryOf)] };
}

const STANDARD = withInitials(PARA_BELLUM_OPTIONS) as ParaBellumOptions;
const idFor = (name: string): string => name.toLowerCase().replaceAll(' ', '-');

export const PARA_BELLUM_INVENTABLES: Inventable<ParaBellumStats, ParaBellumOptions>[] = [
  {
    option: inventionsOption(OWN_TROOPS, typeFields(STANDARD)),
    originals: (options) =>
      profiles.map(({ name, stats }) => ({
        id: idFor(name),
        name,
        values: valuesOf(typeFields(options), stats),
      })),
    fields: (own, options) => [
      ...typeFields(options, own as unknown as ParaBellumStats),
      ...weaponsField(options, own),
    ],
    unit(own, options) {
      const stats = { ...valuesOf(paraBellumFields(options), own), type: own.id } as ParaBellumStats;
      const count = stats.hq || stats.body > 5 ? 1 : 5;
      return { name: own.name, members: [{ name: own.name, count, stats }] };
    },
  },
  {
    option: inventionsOption(OWN_WEAPONS, WEAPON_FIELDS),
    originals() {
      const weapons = profiles
        .flatMap(({ stats }) => stats.equipment)
        .filter(({ kind }) => kind === 'gun' || kind === 'melee');
      return [...new Map(weapons.map((each) => [each.name!, each]))].map(([name, values]) => ({
        id: idFor(name),
        name,
        values,
      }));
    },
    fields: (own) => fieldsFor(WEAPON_FIELDS, own).filter(({ id }) => id !== 'kind'),
  },
];

export function inventedChapters(options: ParaBellumOptions): Chapter[] {
  const rules = PARA_BELLUM_INVENTABLES.flatMap(({ option, fields }) =>
    inventionsIn(withoutRetired(options), option).map((own): Rule => {
      const text = fields(own, options)
        .filter(({ id, type, initial }) => (type === 'toggle' ? own[id] : String(own[id] ?? initial) !== ''))
        .map(
          (field) =>
            `${field.short ?? field.label}${field.type === 'toggle' ? '' : ` ${showValue(field, own[field.id] ?? field.initial)}`}`,
        )
        .join(', ');
      return { id: `${option.id}-${own.id}`, source: 'own', term: own.name, text: `${text}.` };
    }),
  );
  return rules.length > 0 ? [{ title: 'Your own troops and weapons', rules }] : [];
}
