import { opponentOf, type Side } from '../../rules/one-on-one';
import { canHurt } from './attack';
import type { Duel } from './combatant';
import { moveOf } from './movement';
import type { Condition } from './state';

/** How a combatant stands, but for its Health. */
export type Stance = Omit<Condition, 'health'>;

/**
 * Whether nobody can ever lose Health again. Until somebody does, no die changes anything, so the moves are
 * followed until one ends in an attack that could hurt, or a position must have come round again.
 */
export function isStalemate({ combatants, options }: Duel, sides: [Stance, Stance], active: Side): boolean {
  if (sides[0].poisoned || sides[1].poisoned) return false;
  const dangerous = [canHurt(combatants[0], combatants[1]), canHurt(combatants[1], combatants[0])];
  if (!dangerous[0] && !dangerous[1]) return true;

  let side = active;
  let own = sides[side].square;
  let other = sides[opponentOf(side)].square;
  for (let turn = 0; turn < 2 + 2 * options.stripLength ** 2; turn++) {
    if (turn >= 2 || !sides[side].stunned) {
      const move = moveOf(combatants[side], own, other, options);
      if (dangerous[side] && move.inRange && combatants[side].attack + move.rushdown > 0) return false;
      ({ own, other } = move);
    }
    [side, own, other] = [opponentOf(side), other, own];
  }
  return true;
}
