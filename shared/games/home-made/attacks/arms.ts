import { nameOf } from '../../../base/names';
import type { WeaponLine } from '../../../engine/datasheet';
import type { Definition, Part } from '../definition';
import { keyOf } from '../formula/tokens';
import type { Model } from '../model';

/** What an attack is made with: one of the rule set's weapons, or one of a roster's. */
export interface Weapon {
  name: string;
  special?: Part<'special'>;
  line?: WeaponLine;
}

/** A way in which a model can attack. */
export interface Arm {
  attack: Part<'attack'>;
  weapon?: Weapon;
}

function suits({ rosterWeapons }: Part<'attack'>, { kind, values }: WeaponLine): boolean {
  const word = keyOf(rosterWeapons);
  return [kind, ...values.map(({ value }) => value)].some((text) => keyOf(text).includes(word));
}

/** A roster's weapon keeps its own stats. One of the rule set's that has its name lends it its attacks and modifiers. */
export function armsOf(attacks: Definition['attacks'], { specials, sheet }: Model): Arm[] {
  const lines = sheet?.weapons ?? [];
  const weapons = specials.filter(({ kind }) => kind === 'weapon');
  const alike = (a: { name: string }, b: { name: string }): boolean => keyOf(a.name) === keyOf(b.name);
  return attacks.flatMap((attack): Arm[] => {
    if (!attack.needsWeapon) return [{ attack }];
    const own = weapons
      .filter((special) => special.attacks.includes(attack.id) && !lines.some((line) => alike(line, special)))
      .map((special) => ({ name: nameOf(special), special }));
    const imported = lines
      .map((line) => ({ name: nameOf(line), line, special: weapons.find((each) => alike(each, line)) }))
      .filter(({ line, special }) => special?.attacks.includes(attack.id) || suits(attack, line));
    return [...own, ...imported].map((weapon) => ({ attack, weapon }));
  });
}

/** How many of so many models have a weapon. */
export function bearersOf(weapon: Weapon | undefined, models: number): number {
  return Math.min(Math.max(Math.floor(weapon?.line?.count ?? models), 1), models);
}
