import { statValue, type Ability, type Datasheet, type StatLine, type WeaponLine } from '../engine/datasheet';
import { woundsIn } from './stat-lines';

/**
 * What a player has typed over a datasheet, by keys that go by names and not by places, so that each finds its
 * subject again in a newer copy of the roster.
 */
export type Corrections = Record<string, string>;

const [ABILITY, COST, WEAPON] = ['ability\n', 'cost\n', 'weapon\n'];

/** How many figures a unit had when its cost was typed. */
export const PRICED_FOR = 'priced for';

export const costKey = (currency: string): string => COST + currency;
export const abilityKey = (name: string): string => ABILITY + name;
export const weaponKey = (name: string): string => WEAPON + name;
export const valueKey = (line: string, label: string): string => `${line}\nvalue\n${label}`;
export const countKey = (weapon: string): string => `${weapon}\ncount`;

/** Each with its key. The later of two namesakes is told apart by its number. */
function keyed<Item>(items: readonly Item[], keyOf: (item: Item) => string): [string, Item][] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const key = keyOf(item);
    const earlier = seen.get(key) ?? 0;
    seen.set(key, earlier + 1);
    return [earlier === 0 ? key : `${key}\n${earlier}`, item];
  });
}

export function keyedLines<Line extends StatLine>(lines: readonly Line[]): [string, Line][] {
  return keyed(lines, ({ kind, name }) => `line\n${kind}\n${name}`);
}

export function keyedAbilities(abilities: readonly Ability[]): [string, Ability][] {
  return keyed(abilities, ({ name }) => abilityKey(name));
}

/** The corrections of one sort, by what follows its prefix. */
function under(prefix: string, corrections: Corrections): [string, string][] {
  return Object.entries(corrections).flatMap(([key, text]) =>
    key.startsWith(prefix) ? [[key.slice(prefix.length), text]] : [],
  );
}

/** Those that the player wrote, and those that they corrected and a newer copy no longer has. */
export function addedAbilities({ abilities }: Datasheet, corrections: Corrections): Ability[] {
  return under(ABILITY, corrections)
    .filter(
      ([name, text]) => text !== '' && !name.includes('\n') && !abilities.some((own) => own.name === name),
    )
    .map(([name, text]) => ({ name, text }));
}

/** What is stored under `weaponKey` for a weapon of the player's own: its kind and its columns. Its values are corrections. */
export function columnsOf({ kind, values }: StatLine): string {
  return [kind, ...values.map(({ label }) => label)].join('\n');
}

/** A sheet's weapons, and then the player's own, which are blank. One gives way to a namesake in a newer copy. */
export function weaponsWithAdded({ weapons }: Datasheet, corrections: Corrections): WeaponLine[] {
  const added = under(WEAPON, corrections).flatMap(([name, columns]) => {
    const [kind = '', ...labels] = columns.split('\n');
    if (weapons.some((own) => own.name === name && own.kind === kind)) return [];
    return { kind, name, count: 1, values: labels.map((label) => statValue(label, '')) };
  });
  return [...weapons, ...added];
}

const numberIn = (text: string | undefined): number | undefined =>
  text !== undefined && Number.isFinite(Number(text)) ? Number(text) : undefined;

/** A weapon whose number is corrected to 0 is left out, and so is an ability whose text is rubbed out. */
export function corrected(sheet: Datasheet, corrections: Corrections | undefined): Datasheet {
  if (!corrections) return sheet;
  const lineOf = <Line extends StatLine>([key, line]: [string, Line]): Line => ({
    ...line,
    values: line.values.map(({ label, value }) =>
      statValue(label, corrections[valueKey(key, label)] ?? value),
    ),
  });
  const listed = (key: 'equipment' | 'keywords'): string[] =>
    corrections[key]?.split(/,(?![^(]*\))/).flatMap((item) => item.trim() || []) ?? sheet[key];
  const lines = keyedLines(sheet.lines).map(lineOf);
  const costs = new Map(sheet.costs.map(({ name, value }) => [name, value]));
  for (const [currency, text] of under(COST, corrections)) costs.set(currency, numberIn(text) ?? 0);
  return {
    role: corrections.role ?? sheet.role,
    lines,
    weapons: keyedLines(weaponsWithAdded(sheet, corrections)).flatMap((entry) => {
      const count = numberIn(corrections[countKey(entry[0])]);
      return count === 0 ? [] : { ...lineOf(entry), ...(count && { count }) };
    }),
    abilities: [
      ...addedAbilities(sheet, corrections),
      ...keyedAbilities(sheet.abilities).flatMap(([key, ability]) =>
        corrections[key] === '' ? [] : { ...ability, text: corrections[key] ?? ability.text },
      ),
    ],
    equipment: listed('equipment'),
    keywords: listed('keywords'),
    costs: [...costs].map(([name, value]) => ({ name, value })),
    ...(sheet.wounds !== undefined && {
      wounds:
        numberIn(corrections.wounds) ?? Math.max(1, sheet.wounds + woundsIn(lines) - woundsIn(sheet.lines)),
    }),
  };
}

/** The currencies in which a unit's cost has been typed. */
export function typedCurrencies(corrections: Corrections = {}): string[] {
  return under(COST, corrections).map(([currency]) => currency);
}

/** With one more, or without one for `undefined`. None at all is `undefined`. */
export function withCorrection(
  corrections: Corrections | undefined,
  key: string,
  text: string | undefined,
): Corrections | undefined {
  const all = { ...corrections, [key]: text ?? '' };
  if (text === undefined) delete all[key];
  return Object.keys(all).length > 0 ? all : undefined;
}
