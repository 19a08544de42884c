import { z } from 'zod';

const valueSchema = z.object({
  label: z.string(),
  /** As it is printed: `4+`, `D6`, `24"`. */
  value: z.string(),
  /** What it comes to, where that is one number: 4 for `4+`. */
  number: z.number().optional(),
});

const lineSchema = z.object({
  /** The title of its table: "Unit", "Ranged Weapons". */
  kind: z.string(),
  name: z.string(),
  values: z.array(valueSchema),
});

/**
 * What is known of a unit, or of some of its models, in whatever game. A member's holds what is those models' alone,
 * such as their stat line and the weapons that they carry, and the unit's holds what is common to them all.
 */
export const datasheetSchema = z.object({
  /** Its place in the army, such as "Troops". */
  role: z.string(),
  /** Stat lines and any other tables. A model's own comes first. */
  lines: z.array(lineSchema),
  /** `count` is how many these models have between them. Without it, each has one. */
  weapons: z.array(lineSchema.extend({ count: z.number().optional() })),
  /** `kind` is what its data calls such abilities, as "Spell", or `RULE`. A note or a setting has none. */
  abilities: z.array(z.object({ name: z.string(), text: z.string(), kind: z.string().optional() })),
  /** What was chosen for it, a phrase each: "2 × Shield". */
  equipment: z.array(z.string()),
  keywords: z.array(z.string()),
  /** A unit's are for the whole of it. A member's are for one model, in the currencies where that is known. */
  costs: z.array(z.object({ name: z.string(), value: z.number() })),
  /** Of each of a member's models. */
  wounds: z.number().optional(),
});

export type Datasheet = z.infer<typeof datasheetSchema>;
export type StatLine = Datasheet['lines'][number];
export type WeaponLine = Datasheet['weapons'][number];
export type Ability = Datasheet['abilities'][number];
export type Cost = Datasheet['costs'][number];

/** The kind of an ability that its data gives as a rule, and not as a profile. */
export const RULE = 'rule';

/** Some of its parts, with nothing in the others. */
export function datasheetOf(parts: Partial<Datasheet> = {}): Datasheet {
  return {
    role: '',
    lines: [],
    weapons: [],
    abilities: [],
    equipment: [],
    keywords: [],
    costs: [],
    ...parts,
  };
}

/** The one place where a stat is read from its text: 4 for `4+`, 24 for `24"`, -1 for `−1`, and no number for `D6`. */
export function statValue(label: string, value: string): StatLine['values'][number] {
  const found = /^([+-]?\d{1,12}(?:\.\d+)?) ?(?:\+{1,2}|["”″]|''|in|cm)?$/.exec(
    value.trim().replace(/[−–]/, '-'),
  );
  return found ? { label, value, number: Number(found[1]) || 0 } : { label, value };
}

interface Described {
  datasheet?: Datasheet;
}

/** All that is true of one of a unit's members, for where it is seen apart from its unit. */
export function modelSheet(
  { datasheet: own }: Described,
  unit?: Described & { members: readonly { count: number }[] },
): Datasheet | undefined {
  const common = unit?.datasheet;
  if (!own || !common) return own;
  const alone = unit.members.length === 1 && unit.members[0]!.count === 1;
  return {
    ...own,
    role: own.role || common.role,
    lines: [...own.lines, ...common.lines],
    abilities: [...common.abilities, ...own.abilities],
    equipment: [...own.equipment, ...common.equipment],
    keywords: [...own.keywords, ...common.keywords],
    costs: alone ? common.costs : own.costs,
  };
}
