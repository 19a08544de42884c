import { z } from 'zod';
import type { JsonObject } from '../../base/json';
import { stopped } from '../../rules/wording';
import { keyOf } from './formula/tokens';

const lineSchema = z.object({
  /** The title of its table: "Unit", "Ranged Weapons". */
  kind: z.string(),
  name: z.string(),
  /** In the order in which they are printed. Values are text: `4+`, `D6`, `24"`. */
  values: z.array(z.object({ label: z.string(), value: z.string() })),
  /** How many the unit has, where that is known. */
  count: z.number().optional(),
});

const freeFormSchema = z.object({
  /** Its place in the army, such as "Troops". */
  role: z.string().default(''),
  /** Stat lines and any other tables. Formulas read the first value that has the name. */
  lines: z.array(lineSchema).default([]),
  weapons: z.array(lineSchema).default([]),
  rules: z.array(z.object({ name: z.string(), text: z.string() })).default([]),
  /** What was chosen for it, a phrase each: "2 × Shield". */
  equipment: z.array(z.string()).default([]),
  keywords: z.array(z.string()).default([]),
  /** For all of the profile's figures together, so that correcting their number changes no cost. */
  costs: z.array(z.object({ name: z.string(), value: z.number() })).default([]),
  /** Of each model. */
  wounds: z.number().default(1),
});

/** What a profile says beyond its rule set's stat line, as an imported one does. It is kept as `stats.freeForm`. */
export type FreeForm = z.infer<typeof freeFormSchema>;
export type FreeLine = z.infer<typeof lineSchema>;

export function freeFormOf(stats: JsonObject): FreeForm | undefined {
  return stats.freeForm === undefined ? undefined : freeFormSchema.safeParse(stats.freeForm).data;
}

/** The first value under any of these names, which are given as keys. */
export function valueIn(lines: readonly FreeLine[], keys: readonly string[]): string | undefined {
  return lines.flatMap(({ values }) => values).find(({ label }) => keys.includes(keyOf(label)))?.value;
}

/** 4 for `4+`, 24 for `24"`, -1 for `−1`; null for `D6`. */
export function numberIn(text: string): number | null {
  const found = /^([+-]?\d+(?:\.\d+)?) ?(?:\+{1,2}|["”″]|''|in|cm)?$/.exec(text.trim().replace(/[−–]/, '-'));
  return found ? Number(found[1]) : null;
}

export function isPoints(currency: string): boolean {
  return /^(pts?|points?|point\(s\))\.?$/i.test(currency.trim());
}

/** Its cost in points, or else in its first currency. */
export function pointsIn({ costs }: FreeForm): number {
  return (costs.find(({ name }) => isPoints(name)) ?? costs[0])?.value ?? 0;
}

const ONLY_TEXT = /^(.* )?(description|details?|text|rules?|abilit(y|ies)|notes?|)$/i;
const LONG_PART = 80;

/** A line's values as sentences, each under its label unless that only says that it is the text. */
export function asRule({ kind, name, values }: FreeLine): FreeForm['rules'][number] {
  const given = values.filter(({ value }) => value !== '' && value !== '-');
  const parts = given.map(({ label, value }, at) => {
    const alone = given.length === 1 && (kind.includes(label) || /^(keywords|effect)$/i.test(label));
    const part = alone || ONLY_TEXT.test(label) ? value : `${label}: ${value}`;
    if (at === given.length - 1) return part;
    return `${stopped(part)}${part.length > LONG_PART ? '\n' : ' '}`;
  });
  return { name, text: parts.join('') };
}
