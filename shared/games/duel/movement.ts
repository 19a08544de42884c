import { has, type Combatant } from './combatant';
import type { DuelOptions } from './options';

export interface Move {
  kind: 'swap' | 'advance' | 'charge' | 'retreat' | 'stand';
  own: number;
  other: number;
  /** Hit dice earned by Rushdown. */
  rushdown: number;
  inRange: boolean;
}

export function allowanceOf(combatant: Combatant): number {
  return has(combatant, 'swift') ? 2 * combatant.speed : combatant.speed;
}

/** The move that a combatant on square `own` makes against an opponent on `other`. */
export function moveOf(mover: Combatant, own: number, other: number, options: DuelOptions): Move {
  const distance = Math.abs(own - other);
  const allowance = allowanceOf(mover);

  const cornered = distance === 1 && (own === 1 || own === options.stripLength);
  if (cornered && swapsWhenCornered(mover, options)) {
    return { kind: 'swap', own: other, other: own, rushdown: 0, inRange: true };
  }

  const charges = options.rangedRushdown === 'charge' && has(mover, 'rushdown') && allowance >= distance;
  const wanted = charges ? 1 : mover.range;
  if (distance > wanted && allowance > 0) {
    const steps = Math.min(distance - wanted, allowance);
    const rushdown = distance - steps === 1 && has(mover, 'rushdown') ? allowance - steps : 0;
    const to = own + Math.sign(other - own) * steps;
    const inRange = distance - steps <= mover.range;
    return { kind: rushdown > 0 ? 'charge' : 'advance', own: to, other, rushdown, inRange };
  }

  const to = backAway(own, other, Math.min(Math.max(mover.range - distance, 0), allowance), options);
  return {
    kind: to === own ? 'stand' : 'retreat',
    own: to,
    other,
    rushdown: 0,
    inRange: distance <= mover.range,
  };
}

function swapsWhenCornered(combatant: Combatant, { corneredSwap }: DuelOptions): boolean {
  return corneredSwap === 'always' || (corneredSwap === 'ranged' && combatant.class !== 'fighter');
}

/** The square reached by going some steps away from the opponent, stopping at the end of the strip. */
export function backAway(own: number, other: number, steps: number, { stripLength }: DuelOptions): number {
  // Only a correction puts both on one square. They part towards the longer end.
  const away = Math.sign(own - other) || (2 * own > stripLength ? -1 : 1);
  return Math.min(Math.max(own + away * steps, 1), stripLength);
}
