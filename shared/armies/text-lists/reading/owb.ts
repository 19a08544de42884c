// Old World Builder's own file, which holds every option of a unit with its price, and no totals.
import { z } from 'zod';
import { InputError } from '../../../base/input-error';
import { LIMITS, REMEDIES, tooMany } from '../../../files/limits';
import { parseJson, unwrapped } from '../../../files/own-file';
import { emptyList, pointsOf, tidied, unitOf, type Gear, type ListedUnit, type TextList } from '../list';
import { itemsIn } from '../marks';

const SECTIONS = [
  'lords',
  'heroes',
  'characters',
  'core',
  'special',
  'rare',
  'mercenaries',
  'allies',
] as const;
const KINDS = ['equipment', 'armor', 'options', 'command', 'mounts'] as const;
const EXPORT_AGAIN = 'Export it again from Old World Builder.';

const text = z.string().nullish();
const flag = z.boolean().nullish();
/** Its number fields are saved as they were typed. */
const number = z.coerce.number().min(-1e6).max(1e6).nullish();
const item = z.object({ name_en: text, name: text, points: number, amount: number });
const picked = z.object({ selected: z.array(item).nullish() });

const plainOption = z.object({
  ...{ name_en: text, points: number, minimum: number, stackableCount: number },
  ...{ active: flag, alwaysActive: flag, perModel: flag, stackable: flag, requiredMagicItem: text },
  armyComposition: z.unknown().optional(),
  magic: picked.nullish(),
});
const option = plainOption.extend({ options: z.array(plainOption).nullish() });

const options = z.array(option).nullish();
const troops = z.object({
  ...{ name_en: z.string(), name: text, points: number, strength: number, minimum: number },
  ...{ equipment: options, armor: options, options, command: options, mounts: options },
  items: z.array(picked).nullish(),
  specialRules: z.object({ name_en: text }).nullish(),
  ...{ activeLore: text, customNote: text },
});
const unit = troops.extend({ detachments: z.array(troops).nullish() });
const units = z.array(unit).nullish();
const fileSchema = z.object({
  ...{ name: text, description: text, game: z.string(), army: z.string(), points: number },
  ...{ armyComposition: text, compositionRule: text },
  ...{ lords: units, heroes: units, characters: units, core: units, special: units, rare: units },
  ...{ mercenaries: units, allies: units },
});

type Troops = z.infer<typeof troops>;
type Priced = Gear & { points: number };

/** Braces tell two rules of one name apart, and are not shown. */
const shown = (name: string | null | undefined): string =>
  (name ?? '')
    .replace(/\{[^{}]*\}/g, '')
    .replace(/\s+/g, ' ')
    .trim();

const fromId = (id: string): string =>
  id.replaceAll('-', ' ').replace(/\b(?!(?:of|and) )[a-z]/g, (letter) => letter.toUpperCase());

function itemsOf({ selected }: z.infer<typeof picked>): Priced[] {
  return (selected ?? []).map(({ name_en, name, points, amount }) => ({
    name: shown(name_en ?? name),
    count: amount || 1,
    points: (amount || 1) * (points ?? 0),
  }));
}

function chosenBy(given: Troops, composition: unknown): Priced[] {
  const items = (given.items ?? []).flatMap(itemsOf);
  const held = new Set(items.map(({ name }) => name.toLowerCase()));
  function taken(each: z.infer<typeof option>): Priced[] {
    const isOn = each.active || (each.alwaysActive && (each.armyComposition ?? composition) === composition);
    const count = each.stackable ? each.stackableCount || each.minimum || 0 : Number(!!isOn);
    if (count <= 0 || (each.requiredMagicItem && !held.has(each.requiredMagicItem.toLowerCase()))) return [];
    const points = (each.points ?? 0) * (each.perModel && !each.stackable ? given.strength || 1 : count);
    const [first = '', ...others] = itemsIn(shown(each.name_en));
    return [
      { name: first, count, points },
      ...others.map((name) => ({ name, count, points: 0 })),
      ...itemsOf(each.magic ?? {}),
      ...(each.options ?? []).flatMap(taken),
    ];
  }
  // A detachment has the command of its regiment.
  const isDetachment = given.options?.some(({ name_en, active }) => active && name_en === 'Detachment');
  const kinds = KINDS.filter((kind) => kind !== 'command' || !isDetachment);
  return [...kinds.flatMap((kind) => (given[kind] ?? []).flatMap(taken)), ...items];
}

function unitFrom(given: z.infer<typeof unit>, id: string, role: string, composition: unknown): ListedUnit {
  const [own, ...attached] = [given, ...(given.detachments ?? [])].map((each) => {
    const chosen = chosenBy(each, composition);
    return {
      name: shown(each.name_en),
      count: Math.max(1, Math.floor(each.strength || each.minimum || 1)),
      gear: chosen.flatMap(({ name, count }) => (name ? { name, count: Math.ceil(Math.abs(count)) } : [])),
      points: (each.strength || 1) * (each.points ?? 0) + pointsOf(chosen),
    };
  });
  return tidied(
    unitOf(id, own!.name, {
      role,
      customName: shown(given.name),
      points: pointsOf([own!, ...attached]),
      models: [own!, ...attached].map(({ name, count, gear }, at) => ({
        name,
        count,
        gear: at > 0 ? gear : [],
      })),
      gear: [...own!.gear, ...(given.activeLore ? [{ name: fromId(given.activeLore), count: 1 }] : [])],
      rules: itemsIn(shown(given.specialRules?.name_en)),
      notes: given.customNote?.split('\n').filter(Boolean) ?? [],
    }),
  );
}

export const isOwb = (text: string): boolean =>
  [/^\s*[[{]/, /"(?:name_en|armyComposition)"\s*:/, /"(?:core|characters)"\s*:\s*\[/].every((mark) =>
    mark.test(text),
  );

export function readOwb(text: string): TextList {
  if (text.trimStart().startsWith('['))
    throw new InputError(
      'It holds all of your lists from Old World Builder. Export one list there, and import that.',
    );
  const { data, error } = fileSchema.safeParse(
    parseJson(unwrapped(text), 'a list from Old World Builder', EXPORT_AGAIN),
  );
  if (!data) {
    const where = error.issues[0]!.path.join('.');
    throw new InputError(
      `It is a list from Old World Builder, but its "${where}" cannot be read. ${EXPORT_AGAIN}`,
    );
  }
  const given = SECTIONS.flatMap((section) => (data[section] ?? []).map((each) => ({ each, section })));
  if (given.length > LIMITS.rosterUnits) throw tooMany('units', LIMITS.rosterUnits, REMEDIES.smaller);
  const listed = given.map(({ each, section }, at) =>
    unitFrom(each, `u${at}`, fromId(section), data.armyComposition),
  );
  return {
    ...emptyList(),
    ...{ name: shown(data.name), game: fromId(data.game), faction: fromId(data.army) },
    ...{ points: pointsOf(listed), limit: data.points || null, units: listed },
    settings: [data.armyComposition, data.compositionRule].flatMap((id) =>
      id && id !== data.army ? { name: fromId(id), points: 0 } : [],
    ),
    notes: data.description?.split('\n').filter(Boolean) ?? [],
  };
}
