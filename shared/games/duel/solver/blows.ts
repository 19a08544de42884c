import { DAMAGE_ROWS, damageOfSix, damageRow, diceEarned, SEVEN_CONFIRMED_ON, type Blow } from '../attack';
import type { Combatant } from '../combatant';

/** Every blow that some dice can come to, each with its chance. */
export type Blows = (Blow & { chance: number })[];

/** The blows of one combatant's attacks on another, from each point at which dice are thrown. */
export interface Attacks {
  hitDice(count: number): Blows;
  damageDice(count: number): Blows;
  /** Sixes being thrown again for a 7, on top of what the other dice have done. */
  sevens(count: number, already: Blow): Blows;
}

const FACES = [1, 2, 3, 4, 5, 6];

export function chanceOfAtLeast(face: number): number {
  return (7 - face) / 6;
}

export function certain({ dealt, countered }: Blow): Blows {
  return [{ dealt, countered, chance: 1 }];
}

export function attacksOf(attacker: Combatant, target: Combatant): Attacks {
  const width = attacker.health + 1;
  const chances = new Float64Array(width * (target.health + 1));

  /** Gathers like blows. More than a combatant's whole Health counts as its whole Health. */
  function gathered(list: (add: (dealt: number, countered: number, chance: number) => void) => void): Blows {
    const found: number[] = [];
    list((dealt, countered, chance) => {
      const at = Math.min(dealt, target.health) * width + Math.min(countered, attacker.health);
      if (chances[at] === 0) found.push(at);
      chances[at]! += chance;
    });
    return found.map((at) => {
      const chance = chances[at]!;
      chances[at] = 0;
      return { dealt: Math.floor(at / width), countered: at % width, chance };
    });
  }

  /** The blows of each of some dice alike, on top of others. */
  function thrown(count: number, die: Blows, onto = certain(DAMAGE_ROWS.nothing)): Blows {
    if (count === 0) return onto;
    const withOneMore = gathered((add) => {
      for (const a of onto) {
        for (const b of die) add(a.dealt + b.dealt, a.countered + b.countered, a.chance * b.chance);
      }
    });
    return thrown(count - 1, die, withOneMore);
  }

  function dieOf(blowsOn: (face: number) => Blows): Blows {
    const faces = FACES.map(blowsOn);
    return gathered((add) => {
      for (const blows of faces) for (const blow of blows) add(blow.dealt, blow.countered, blow.chance / 6);
    });
  }

  const sevenDie = dieOf((face) =>
    certain({ dealt: face >= SEVEN_CONFIRMED_ON ? damageOfSix(attacker) : 0, countered: 0 }),
  );
  const damageDie = dieOf((face) => {
    const row = damageRow(attacker, target, face);
    return row === 'seven' ? sevenDie : certain(DAMAGE_ROWS[row]);
  });
  const hitDie = dieOf((face) => thrown(diceEarned(attacker, target, face), damageDie));

  const byCount: Blows[] = [];
  return {
    hitDice: (count) => (byCount[count] ??= thrown(count, hitDie)),
    damageDice: (count) => thrown(count, damageDie),
    sevens: (count, already) => thrown(count, sevenDie, certain(already)),
  };
}

/** For dice that succeed on `face` or more: the chances of 0, 1, 2… successes, by the number thrown. */
export function successesOn(face: number): (count: number) => number[] {
  const success = chanceOfAtLeast(face);
  const rows: number[][] = [];
  return (count) => (rows[count] ??= binomial(count, success));
}

function binomial(count: number, success: number): number[] {
  const chances = [(1 - success) ** count];
  for (let n = 1; n <= count; n++) {
    chances.push((chances[n - 1]! * (count - n + 1) * success) / (n * (1 - success)));
  }
  return chances;
}
