import { nameOf } from '../../../library/names';
import type { Definition, Part } from '../definition';
import { keyOf } from '../formula/tokens';
import type { FreeLine } from '../free-form';
import type { Model } from '../model';

/** What an attack is made with: one of the rule set's weapons, or one of a roster's. */
export interface Weapon {
  name: string;
  special?: Part<'special'>;
  line?: FreeLine;
}

/** A way in which a model can attack. */
export interface Arm {
  attack: Part<'attack'>;
  weapon?: Weapon;
}

function suits({ rosterWeapons }: Part<'attack'>, { kind, values }: FreeLine): boolean {
  const word = keyOf(rosterWeapons);
  return [kind, ...values.map(({ value }) => value)].some((text) => keyOf(text).includes(word));
}

export function armsOf(attacks: Definition['attacks'], { specials, free }: Model): Arm[] {
  return attacks.flatMap((attack): Arm[] => {
    if (!attack.needsWeapon) return [{ attack }];
    const own = specials
      .filter(({ kind, attacks }) => kind === 'weapon' && attacks.includes(attack.id))
      .map((special) => ({ name: nameOf(special), special }));
    const imported = (free?.weapons ?? [])
      .filter((line) => suits(attack, line) && !own.some(({ name }) => keyOf(name) === keyOf(line.name)))
      .map((line) => ({ name: nameOf(line), line }));
    return [...own, ...imported].map((weapon) => ({ attack, weapon }));
  });
}
