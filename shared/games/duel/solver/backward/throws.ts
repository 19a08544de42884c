import type { Combatant } from '../../combatant';
import { attacksOf, type Blows } from '../blows';

/** The blows of some hit dice, as tables. Each is indexed by `dealt * width + countered`. */
export interface Throw {
  width: number;
  chances: Float64Array;
  mostDealt: number;
  /** By the damage dealt. */
  mostCountered: Int32Array;
  /** Whether any die can be countered. */
  risky: boolean;
  /** With the target's Health for `dealt` and the attacker's for `countered`: the chance that only the target falls. */
  kills: Float64Array;
  /** Likewise, the chance that only the attacker falls. */
  dies: Float64Array;
}

/** One combatant's attacks on another. */
export interface Throws {
  /** The same for any two whose dice do the same. */
  key: string;
  of(dice: number): Throw;
}

/** They serve for any Health up to that of these two. */
export function throwsOf(attacker: Combatant, target: Combatant): Throws {
  const { hitDice } = attacksOf(attacker, target);
  const byCount: Throw[] = [];
  return {
    key: JSON.stringify(hitDice(1)),
    of: (dice) => (byCount[dice] ??= tabulated(hitDice(dice), attacker.health, target.health)),
  };
}

function tabulated(blows: Blows, own: number, other: number): Throw {
  const width = own + 1;
  const size = width * (other + 1);
  const chances = new Float64Array(size);
  const mostCountered = new Int32Array(other + 1);
  let mostDealt = 0;
  for (const { dealt, countered, chance } of blows) {
    chances[dealt * width + countered] = chance;
    mostCountered[dealt] = Math.max(mostCountered[dealt]!, countered);
    mostDealt = Math.max(mostDealt, dealt);
  }

  const kills = new Float64Array(size);
  for (let dealt = other; dealt > 0; dealt--) {
    for (let health = 1, survived = 0; health <= own; health++) {
      const at = dealt * width + health;
      survived += chances[at - 1]!;
      kills[at] = survived + (dealt < other ? kills[at + width]! : 0);
    }
  }
  const dies = new Float64Array(size);
  for (let health = 1; health <= other; health++) {
    for (let countered = own, fatal = 0; countered > 0; countered--) {
      const at = health * width + countered;
      fatal += chances[at - width]!;
      dies[at] = fatal + dies[at - width]!;
    }
  }
  return { width, chances, mostDealt, mostCountered, risky: mostCountered.some(Boolean), kills, dies };
}
