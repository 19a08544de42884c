import { capped, NEVER, type Reroll, type Test } from '../../attacks/rolls';
import { added, constant, thrownTimes, type Expression } from '../../dice/expression';
import type { Exposed } from '../../rules/attacks';
import type { Edition } from './editions';
import type { Guard, Numbers } from './schema';

/** One weapon's attack, with all that its abilities and the table have done to it. */
export interface Attack {
  attacks: Expression;
  /** More attacks for every five models in the target. */
  perFive: number;
  skill: number;
  strength: number;
  /** Without its minus sign. */
  ap: number;
  damage: Expression;
  torrent: boolean;
  sustained: Expression;
  lethal: boolean;
  devastating: boolean;
  criticalHit: number;
  criticalWound: number;
  /** A natural roll to hit below this fails. */
  leastHit: number;
  rerollHits: Reroll;
  rerollWounds: Reroll;
  hitBonus: number;
  hitPenalty: number;
  woundModifier: number;
  cover: boolean;
  ignoresCover: boolean;
  psychic: boolean;
  /** It is fired at a target that cannot be seen. */
  indirect: boolean;
}

export interface Defence {
  toughness: number;
  save: number;
  invulnerable: number;
  feelNoPain: number;
  /** Taken off the damage of each attack, to no less than 1. */
  lessDamage: number;
}

export const PLAIN_ATTACK: Omit<Attack, 'attacks' | 'skill' | 'strength' | 'ap' | 'damage'> = {
  perFive: 0,
  torrent: false,
  sustained: constant(0),
  lethal: false,
  devastating: false,
  criticalHit: 6,
  criticalWound: 6,
  leastHit: 2,
  rerollHits: 'none',
  rerollWounds: 'none',
  hitBonus: 0,
  hitPenalty: 0,
  woundModifier: 0,
  cover: false,
  ignoresCover: false,
  psychic: false,
  indirect: false,
};

export const PLAIN_DEFENCE = { invulnerable: NEVER, feelNoPain: NEVER, lessDamage: 0 };

function toWound(strength: number, toughness: number): number {
  if (strength >= 2 * toughness) return 2;
  if (strength > toughness) return 3;
  if (strength === toughness) return 4;
  return 2 * strength <= toughness ? 6 : 5;
}

function hitTest(attack: Attack, edition: Edition, inCover: boolean): Test {
  const { hitBonus, criticalHit, leastHit, sustained, lethal } = attack;
  const unhindered = edition === 11 && attack.psychic;
  const skill = attack.skill + Number(edition === 11 && inCover && !unhindered);
  const modified = skill - capped(hitBonus - (unhindered ? 0 : attack.hitPenalty));
  const matters = lethal || sustained.plus > 0 || sustained.dice.length > 0;
  return {
    needs: Math.max(Math.min(modified, criticalHit), leastHit),
    critical: matters ? criticalHit : NEVER,
    reroll: edition === 11 && attack.indirect ? 'none' : attack.rerollHits,
  };
}

function saveOf({ save, invulnerable }: Defence, ap: number, cover: boolean): number {
  const sheltered = cover && (save > 3 || ap > 0);
  return Math.max(Math.min(save + ap - Number(sheltered), invulnerable, NEVER), 2);
}

export function numbersOf(
  edition: Edition,
  attack: Attack,
  count: number,
  models: readonly Exposed<Defence>[],
): Numbers {
  const { sustained, lethal, devastating, damage, criticalWound } = attack;
  const inCover = attack.cover && !attack.ignoresCover;
  const bodyguard = models.filter(({ leader }) => !leader);
  const toughness = Math.max(...bodyguard.map(({ defence }) => defence.toughness));
  const modified = toWound(attack.strength, toughness) - capped(attack.woundModifier);
  const guards = models.map(({ wounds, defence }) => ({
    wounds,
    save: saveOf(defence, attack.ap, edition === 10 && inCover),
    feelNoPain: defence.feelNoPain,
    lessDamage: defence.lessDamage,
  }));
  return {
    attacks: thrownTimes(
      added(attack.attacks, constant(attack.perFive * Math.floor(models.length / 5))),
      count,
    ),
    hit: attack.torrent ? null : hitTest(attack, edition, inCover),
    wound: {
      needs: Math.max(Math.min(modified, criticalWound), 2),
      critical: devastating ? criticalWound : NEVER,
      reroll: attack.rerollWounds,
    },
    sustained,
    lethal,
    devastating,
    damage,
    guards,
    lowestFirst: edition === 11 && !savesAlike(guards),
  };
}

export function savesAlike(guards: readonly Guard[]): boolean {
  return guards.every(({ save }) => save === guards[0]!.save);
}
