import { z } from 'zod';
import { costKey, PRICED_FOR } from '../../armies/corrections';
import { totalOf } from '../../armies/currencies';
import type { Json, JsonObject } from '../../base/json';
import { datasheetOf, statValue, type Cost, type Datasheet } from '../../engine/datasheet';

// Format 1 flattened what a roster said of a unit into each of its profiles, as `stats.freeForm`. The first profile had
// the whole unit's cost.

const line = z.object({
  kind: z.string(),
  name: z.string(),
  values: z.array(z.object({ label: z.string(), value: z.string() })),
  count: z.number().optional(),
});

const freeFormSchema = z.object({
  role: z.string().default(''),
  lines: z.array(line).default([]),
  weapons: z.array(line).default([]),
  rules: z.array(z.object({ name: z.string(), text: z.string() })).default([]),
  equipment: z.array(z.string()).default([]),
  keywords: z.array(z.string()).default([]),
  costs: z.array(z.object({ name: z.string(), value: z.number() })).default([]),
  wounds: z.number().default(1),
});

const isObject = (value: Json | undefined): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A profile or a member with a datasheet in place of its free form, and the `lump` of cost that it bore. */
export function unfolded<Holder extends { stats?: Json }>(
  holder: Holder,
): { holder: Holder & { datasheet?: Datasheet }; lump: Cost[] } {
  const { freeForm, ...stats } = isObject(holder.stats) ? holder.stats : {};
  const form = freeForm && freeFormSchema.safeParse(freeForm).data;
  if (!form) return { holder, lump: [] };
  const { rules, costs, ...rest } = form;
  const typed = (old: z.infer<typeof line>): typeof old => ({
    ...old,
    values: old.values.map(({ label, value }) => statValue(label, value)),
  });
  const datasheet = {
    ...rest,
    lines: rest.lines.map(typed),
    weapons: rest.weapons.map(typed),
    abilities: rules,
    costs: [],
  };
  return {
    holder: { ...holder, stats, datasheet },
    lump: costs.map(({ name, value }) => ({ name: name.trim(), value })),
  };
}

/** What a unit needs to go on costing what its profiles' lumps came to. */
export function typedCost(lumps: Cost[], counts: number[]): { corrections?: Record<string, string> } {
  const typed = totalOf(lumps).map(({ name, value }) => [costKey(name), String(value)] as const);
  const size = String(counts.reduce((sum, count) => sum + count, 0));
  return typed.length > 0 ? { corrections: { ...Object.fromEntries(typed), [PRICED_FOR]: size } } : {};
}

const holdsFreeForm = (member: Json): boolean =>
  isObject(member) && isObject(member.stats) && 'freeForm' in member.stats;

/** Games, their steps and events hold frozen units, at many depths. Each keeps just what it had. */
export function withFrozenDatasheets(value: Json): Json {
  if (Array.isArray(value)) return value.map(withFrozenDatasheets);
  if (!isObject(value)) return value;
  if (!Array.isArray(value.members) || !value.members.some(holdsFreeForm))
    return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, withFrozenDatasheets(each)]));
  const members = (value.members as JsonObject[]).map(unfolded);
  return {
    ...value,
    members: members.map(({ holder }) => holder),
    datasheet: datasheetOf({ costs: totalOf(members.flatMap(({ lump }) => lump)) }),
  };
}

/** An army file of version 1 has the same profiles. What is misshapen is left for its reader to refuse. */
export function upgradeArmyFile(file: JsonObject): JsonObject {
  const { version, profiles, units } = file;
  if (version !== 1 || !Array.isArray(profiles) || !Array.isArray(units) || !profiles.some(holdsFreeForm))
    return file;
  const sheets = profiles.map((profile) => (isObject(profile) ? unfolded(profile) : undefined));
  return {
    ...file,
    profiles: profiles.map((profile, at) => sheets[at]?.holder ?? profile),
    units: units.map((unit) => {
      if (!isObject(unit) || !Array.isArray(unit.members) || !unit.members.every(isObject)) return unit;
      const own = unit.members.map(({ profile }) => sheets[Number(profile)]);
      const setting = unit.members.length === 1 && unit.members[0]!.count === 0 && own[0]?.holder.datasheet;
      return {
        ...unit,
        ...typedCost(
          own.flatMap((each) => each?.lump ?? []),
          unit.members.map(({ count }, at) => (own[at]?.holder.datasheet ? Number(count) : 0)),
        ),
        ...(setting && { setting: true }),
      };
    }),
  };
}
