import type { Ability, WeaponLine } from '../engine/datasheet';
import type { AttackRules, Effect, Group } from '../rules/attacks';
import { abilitiesOf, abilityKey, effectsOf, isMelee, plainly, type Given } from './abilities';
import type { Side } from './sides';

/** An ability that may bear on an attack. */
export interface Read extends Ability {
  key: string;
  /** What it does, in words, or null if it is not applied. */
  does: string | null;
  /** Whether those words are the user's. */
  given: boolean;
  effects: Effect[];
}

export interface Weapon {
  /** The same for the weapons of a side that are alike. */
  key: string;
  name: string;
  melee: boolean;
  /** How many the models still standing have. */
  count: number;
  /** Its numbers, or else the labels of those that cannot be read. */
  attack: unknown;
  abilities: Read[];
}

/** A side with its datasheets read, which is done once however many others it meets. */
export interface Ready {
  side: Side;
  groups: Map<Group, { weapons: Weapon[]; abilities: readonly Read[]; defence: unknown }>;
}

/** Words without which an ability can have no bearing on the dice. */
const TELLING =
  /(hit|wound|save|ward) roll|saving throw|invulnerable|feel no pain|characteristic|critical|\[|\bward\b/i;
/** An ability with these words is for every model that its bearer fights with. */
const SHARED = /\bleading\b[^]*\b(that|this|its) unit|(bearer|model).s unit/i;
const WHILE_LEADING = /^while [^,]*\bleading\b/i;

/** The user's effect goes by name, and many datasheets use one name for different things. So our own reading comes first. */
function read(rules: AttackRules, ability: Ability, ours: string | null, given: Given): Read {
  const key = abilityKey(ability.name);
  const usual = effectsOf(rules, ours ?? '');
  if (usual) return { ...ability, key, does: ours, given: false, effects: usual };
  const theirs = Object.hasOwn(given, key) ? given[key]! : '';
  const own = effectsOf(rules, theirs);
  return { ...ability, key, does: own && theirs, given: !!own, effects: own ?? [] };
}

/** Casualties are taken to be the models with the common weapons, so that a rare one is lost last. */
function stillCarried({ count: weapons }: WeaponLine, { count, left }: Group): number {
  if (weapons === undefined) return left;
  if (weapons >= count) return Math.round((weapons / count) * left);
  return weapons * 2 > count ? Math.max(weapons - (count - left), 0) : Math.min(weapons, left);
}

export function readWeapon(rules: AttackRules, line: WeaponLine, given: Given = {}): Omit<Weapon, 'count'> {
  return {
    key: JSON.stringify([line.name, line.values.map(({ value }) => value)]),
    name: line.name.replace(/^➤\s*/, ''),
    melee: isMelee(line),
    attack: rules.attackOf(line),
    abilities: abilitiesOf(rules, line).map((name) => read(rules, { name, text: '' }, name, given)),
  };
}

function abilitiesIn(rules: AttackRules, group: Group, given: Given): Read[] {
  const ofWeapons = new Set(group.sheet.weapons.flatMap((line) => abilitiesOf(rules, line)).map(abilityKey));
  const implied = rules.implied?.(group.sheet) ?? [];
  return [...implied, ...group.sheet.abilities]
    .filter(({ name }) => !ofWeapons.has(abilityKey(name)) && !rules.glossary.test(plainly(name)))
    .map((ability) => read(rules, ability, rules.innate(ability, group), given))
    .filter(
      ({ name, text, does }) => does || TELLING.test(text) || implied.some((each) => each.name === name),
    );
}

export function ready(rules: AttackRules, side: Side, given: Given): Ready {
  const led = new Set(side.groups.map(({ unitId }) => unitId)).size > 1;
  const own = side.groups.map((group) =>
    abilitiesIn(rules, group, given).filter(({ text }) => led || !WHILE_LEADING.test(text)),
  );
  const shared = own.flat().filter(({ text }) => SHARED.test(text));
  const groups = side.groups.map((group, at) => {
    const abilities = [...own[at]!.filter(({ text }) => !SHARED.test(text)), ...shared];
    const weapons = group.sheet.weapons.map((line) => ({
      ...readWeapon(rules, line, given),
      count: stillCarried(line, group),
    }));
    // An ability counts once, however many of the unit's models bring it.
    const distinct = new Map(abilities.map((ability) => [`${ability.key} ${ability.does}`, ability]));
    return [
      group,
      { weapons, abilities: [...distinct.values()], defence: rules.defenceOf(group.sheet) },
    ] as const;
  });
  return { side, groups: new Map(groups) };
}
