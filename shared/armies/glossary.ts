import { groupsOf } from '../base/groups';
import { fold } from '../base/words';
import { RULE, type Ability, type Datasheet } from '../engine/datasheet';
import type { Force, Unit } from '../engine/setup';

/** `army` is the army's as a whole, `core` is one of the game's that units name, and `weapon` one that weapons name. */
export type Scope = 'army' | 'core' | 'weapon';

interface GlossaryEntry extends Ability {
  scope: Scope;
}

export interface PartedRules {
  /** Each once. The army's come first, in their own order, then the core rules and the weapons', by name. */
  glossary: GlossaryEntry[];
  /** An ability's entry in the glossary. A unit's own ability has none. */
  entryOf(ability: Ability): GlossaryEntry | undefined;
  /** What a unit and its models alone have, to be given in full. */
  own(unit: Unit): Ability[];
  /** The army-wide and core rules that a unit has, to be given by name. Its weapons name their own. */
  named(unit: Unit): string[];
}

/** What makes two abilities the same. A name alone does not, since it may have two wordings. */
export const wordingOf = ({ name, text }: Ability): string => `${name}\n${text}`;

export const eachOnce = (abilities: Ability[]): Ability[] =>
  groupsOf(abilities, wordingOf).map(([first]) => first!);

/** Some data gives its rules as profiles, of a kind such as "Special Rule". */
export const isRule = ({ kind = '' }: Ability): boolean => /\brules?$/i.test(kind);

export const allUnitsOf = ({ armyRules = [], units }: Force): Unit[] => [...armyRules, ...units];

/** A unit's own comes first, and then those of the models that it still has. */
export function datasheetsIn({ datasheet, members }: Unit): Datasheet[] {
  const models = members.filter(({ count }) => count > 0).map((member) => member.datasheet);
  return [datasheet, ...models].filter((sheet) => sheet !== undefined);
}

/** Those of a unit and of its models, each once. */
export function abilitiesIn(unit: Unit): Ability[] {
  return eachOnce(datasheetsIn(unit).flatMap(({ abilities }) => abilities));
}

/** The letters of a name, without the value that it takes: `breaching` for "Breaching (6+)", `ap` for "APx" or "AP1". */
const stemOf = (name: string): string =>
  fold(name.replace(/\([^()]*\)|(?<=[A-Z ])x$|\bD\d+/g, ''))
    .replace(/[^\p{L} ]/gu, '')
    .trim();

/** The stem of each thing that a weapon lists, and of its first word, which is all that "Anti-fly 4+" shares with "Anti-". */
function stemsOnWeapons(units: readonly Unit[]): Set<string> {
  const weapons = units.flatMap(datasheetsIn).flatMap((sheet) => sheet.weapons);
  const values = new Set(weapons.flatMap((weapon) => weapon.values.map(({ value }) => value)));
  const tags = [...values].flatMap((value) => value.split(/[,;\n]/));
  return new Set(tags.flatMap((tag) => [stemOf(tag), stemOf(tag.split('-')[0]!)]).filter(Boolean));
}

/** A text shorter than this takes little more room than its name would. */
const SHORTEST = 60;
/** What this many different units have, word for word, is no one unit's own. */
const MANY = 3;
const TAKES_A_VALUE = /\d[+"”]?\)?$|\([A-Z]{1,3}\)$/;

/**
 * Parts a force's rules into what is each unit's own and what is looked up. Data that gives units' abilities as profiles
 * keeps its rules for the game's. Other data has rules for both, and there a rule that one unit alone has is its own.
 */
export function partRules(force: Force): PartedRules {
  const uses = force.units.flatMap((unit) => abilitiesIn(unit).map((ability) => ({ ability, unit })));
  const hasProfiles = uses.some(({ ability }) => /abilit/i.test(ability.kind ?? ''));
  const onWeapons = stemsOnWeapons(force.units);

  const kinds = new Set(force.units.map(({ name }) => name)).size;

  function scopeOf(ability: Ability, holders: number): Scope | undefined {
    const { name, text, kind } = ability;
    if (!isRule(ability)) return holders >= MANY && text.length >= SHORTEST ? 'core' : undefined;
    if (onWeapons.has(stemOf(name))) return 'weapon';
    if (hasProfiles && holders >= MANY && holders === kinds) return 'army';
    return (hasProfiles && kind === RULE) || holders > 1 || TAKES_A_VALUE.test(name) ? 'core' : undefined;
  }

  const entries = new Map<string, GlossaryEntry>();
  for (const ability of (force.armyRules ?? []).flatMap(abilitiesIn))
    entries.set(wordingOf(ability), { ...ability, scope: 'army' });
  const ofUnits = groupsOf(uses, ({ ability }) => wordingOf(ability))
    .flatMap((group): GlossaryEntry[] => {
      const { ability } = group[0]!;
      const scope = scopeOf(ability, new Set(group.map(({ unit }) => unit.name)).size);
      return scope && !entries.has(wordingOf(ability)) ? [{ ...ability, scope }] : [];
    })
    .sort((a, b) => a.scope.localeCompare(b.scope, 'en') || a.name.localeCompare(b.name, 'en'));
  for (const entry of ofUnits) entries.set(wordingOf(entry), entry);

  const entryOf = (ability: Ability): GlossaryEntry | undefined => entries.get(wordingOf(ability));
  return {
    glossary: [...entries.values()],
    entryOf,
    own: (unit) => abilitiesIn(unit).filter((ability) => !entryOf(ability)),
    named: (unit) => [
      ...new Set(
        abilitiesIn(unit)
          .filter((ability) => (entryOf(ability)?.scope ?? 'weapon') !== 'weapon')
          .map(({ name }) => name),
      ),
    ],
  };
}
