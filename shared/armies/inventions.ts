import { copy, type Json, type JsonObject } from '../base/json';
import { freeName, nameOf } from '../base/names';
import type { Change, Making } from '../records/changes';
import type { Records, Stamps } from '../records/records';
import { inventionsIn, isInvented, originalOf, type Inventable, type Invention } from '../rules/inventions';
import type { RuleSet } from '../rules/rule-set';
import type { HouseRules, Profile } from './records';

type Inventing = Pick<RuleSet, 'id' | 'inventables'>;

/** The ids of the inventions that these stats, or other inventions, name. */
function namedBy(users: readonly JsonObject[]): Set<string> {
  return new Set(
    users.flatMap((user) =>
      Object.entries(user).flatMap(([key, value]) => (key === 'id' ? [] : [value].flat().filter(isInvented))),
    ),
  );
}

function profilesUnder({ id }: Inventing, records: Records): Profile[] {
  return [...records.all('profile'), ...records.binned('profile')].filter(({ ruleSet }) => ruleSet === id);
}

function allIn({ inventables = [] }: Inventing, values: JsonObject): Invention[] {
  return inventables.flatMap(({ option }) => inventionsIn(values, option));
}

/** The values with only those retired inventions that the stats need, themselves or through another. */
function withThoseNeeded(rules: Inventing, values: JsonObject, stats: readonly JsonObject[]): JsonObject {
  const named = namedBy(stats);
  const through = namedBy(allIn(rules, values).filter(({ id, retired }) => !retired || named.has(id)));
  const lists = (rules.inventables ?? []).map(({ option }) => [
    option.id,
    inventionsIn(values, option).filter(({ id, retired }) => !retired || named.has(id) || through.has(id)),
  ]);
  return { ...values, ...Object.fromEntries(lists) };
}

function housesOf({ id }: Inventing, records: Records): HouseRules[] {
  return [...records.all('houseRules'), ...records.binned('houseRules')].filter(
    ({ ruleSet }) => ruleSet === id,
  );
}

/** The values, and as retired ones the inventions that they lack and that the `others` have. */
export function withRetired(rules: Inventing, values: JsonObject, others: readonly JsonObject[]): JsonObject {
  const lists = (rules.inventables ?? []).map(({ option }) => {
    const known = new Map(inventionsIn(values, option).map((each) => [each.id, each]));
    for (const each of others.flatMap((other) => inventionsIn(other, option)))
      if (!known.has(each.id)) known.set(each.id, { ...each, retired: true });
    return [option.id, [...known.values()]];
  });
  return { ...values, ...Object.fromEntries(lists) };
}

/**
 * The values, with the inventions of other house rules that some profile has. They come as retired ones, so troops play
 * as themselves under any house rules, and against an army that was built under others.
 */
export function withBorrowed(rules: Inventing, values: JsonObject, records: Records): JsonObject {
  if (!rules.inventables) return values;
  const houses = housesOf(rules, records);
  if (houses.every((house) => allIn(rules, house.values).length === 0)) return values;
  const stats = profilesUnder(rules, records).map(({ stats }) => stats);
  return withThoseNeeded(
    rules,
    withRetired(
      rules,
      values,
      houses.map((house) => house.values),
    ),
    stats,
  );
}

/** Only the inventions that these stats need: as the library has them or, where it has lost them, as they were `kept`. */
export function inventionsBehind(
  rules: Inventing,
  stats: readonly JsonObject[],
  records: Records,
  kept: JsonObject = {},
): JsonObject {
  const sources = [...housesOf(rules, records).map(({ values }) => values), kept];
  return inventionsFor(
    rules,
    withRetired(rules, {}, sources),
    stats.map((stats) => ({ stats })),
  );
}

/** What an army's file carries: the options of inventions that are on offer, or that its profiles need. */
export function inventionsFor(
  rules: Inventing,
  options: JsonObject,
  profiles: readonly Pick<Profile, 'stats'>[],
): JsonObject {
  const needed = withThoseNeeded(
    rules,
    options,
    profiles.map(({ stats }) => stats),
  );
  return Object.fromEntries(
    (rules.inventables ?? [])
      .map(({ option }) => [option.id, inventionsIn(needed, option)] as const)
      .filter(([, list]) => list.length > 0),
  );
}

/** The profiles and the inventions that have this one. */
export function usersOf(
  id: string,
  rules: Inventing,
  house: HouseRules,
  records: Records,
): (Profile | Invention)[] {
  return [
    ...profilesUnder(rules, records).filter(({ stats }) => namedBy([stats]).has(id)),
    ...allIn(rules, house.values).filter((each) => namedBy([each]).has(id)),
  ];
}

/** Where an invention is kept. */
export interface Workshop {
  house: HouseRules;
  option: Inventable['option'];
}

function changing(
  { house, option }: Workshop,
  label: string,
  edit: (all: Invention[]) => Invention[],
): Change {
  const values: JsonObject = { ...house.values, [option.id]: edit(inventionsIn(house.values, option)) };
  if (inventionsIn(values, option).length === 0) delete values[option.id];
  return { label, put: [{ ...house, values }], remove: [] };
}

export function invent(
  shop: Workshop,
  original: { id: string; name: string; values: JsonObject },
  stamps: Stamps,
): Making {
  const id = `${originalOf(original.id)}.${stamps.newId()}`;
  const change = changing(shop, `Copy ${nameOf(original)}`, (all) => [
    ...all,
    { ...copy(original.values), id, name: freeName(original.name, all) },
  ]);
  return { id, change };
}

export function alterInvention(shop: Workshop, invention: Invention, field: string, value: Json): Change {
  return changing(shop, `${field === 'name' ? 'Rename' : 'Change'} ${nameOf(invention)}`, (all) =>
    all.map((each) => (each.id === invention.id ? { ...each, [field]: value } : each)),
  );
}

/** One that is in use is only retired, so that no unit changes. */
export function deleteInvention(
  shop: Workshop,
  invention: Invention,
  rules: Inventing,
  records: Records,
): Change {
  const used = usersOf(invention.id, rules, shop.house, records).length > 0;
  return changing(shop, `Delete ${nameOf(invention)}`, (all) =>
    all.flatMap((each): Invention[] =>
      each.id !== invention.id ? [each] : used ? [{ ...each, retired: true }] : [],
    ),
  );
}

export function restoreInvention(shop: Workshop, invention: Invention): Change {
  const restored = { ...invention };
  delete restored.retired;
  return changing(shop, `Restore ${nameOf(invention)}`, (all) =>
    all.map((each) => (each.id === invention.id ? restored : each)),
  );
}
