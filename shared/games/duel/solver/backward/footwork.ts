import { opponentOf, type Side } from '../../../../rules/one-on-one';
import { has, type Duel } from '../../combatant';
import { backAway, moveOf } from '../../movement';
import { startingSquares } from '../../options';

/** A turn with its squares forgotten: all that is left is whether it attacks, and which turns can follow. */
export interface Turn {
  side: Side;
  /** The hit dice earned by Rushdown, or null when out of range. */
  rushdown: number | null;
  /** The opponent's turn, by the squares that it is pushed. The last stands for that many or more. */
  next: number[];
  /** The same side's turn after a stun, likewise. Empty if it cannot stun. */
  again: number[];
}

/**
 * The fewest turns that tell a duel's movement. The first two open the fight, one for each side that may start.
 * Builds that move differently often come to the same list, and can then share their odds.
 */
export function footworkOf({ combatants, options }: Duel): Turn[] {
  const places: { side: Side; own: number; other: number }[] = [];
  const known = new Map<number, number>();
  function turnAt(side: Side, own: number, other: number): number {
    const key = (own << 6) | (other << 1) | side;
    if (!known.has(key)) known.set(key, places.push({ side, own, other }) - 1);
    return known.get(key)!;
  }

  const [first, second] = startingSquares(options);
  turnAt(0, first, second);
  turnAt(1, second, first);
  const turns: Turn[] = [];
  for (const { side, own, other } of places) {
    const mover = combatants[side];
    const move = moveOf(mover, own, other, options);
    const pushes = move.inRange && has(mover, 'knockback') ? options.stripLength : 0;
    const room = Math.abs(backAway(move.other, move.own, pushes, options) - move.other);
    const turn: Turn = { side, rushdown: move.inRange ? move.rushdown : null, next: [], again: [] };
    for (let squares = 0; squares <= room; squares++) {
      const pushedTo = backAway(move.other, move.own, squares, options);
      turn.next.push(turnAt(opponentOf(side), pushedTo, move.own));
      if (move.inRange && has(mover, 'stun')) turn.again.push(turnAt(side, move.own, pushedTo));
    }
    turns.push(turn);
  }
  return merged(turns);
}

/** Merges turns that nothing can tell apart: begins with all as one, and splits them until no group splits. */
function merged(turns: Turn[]): Turn[] {
  let groupOf = turns.map(() => 0);
  for (let count = 1; ;) {
    const groups = new Map<string, number>();
    const kept: Turn[] = [];
    groupOf = turns.map((turn) => {
      const alike = renumbered(turn, groupOf);
      const key = `${alike.side} ${alike.rushdown} ${alike.next} ${alike.again}`;
      if (!groups.has(key)) groups.set(key, kept.push(alike) - 1);
      return groups.get(key)!;
    });
    if (kept.length === count) return kept;
    count = kept.length;
  }
}

function renumbered(turn: Turn, groupOf: number[]): Turn {
  const next = turn.next.map((index) => groupOf[index]!);
  const again = turn.again.map((index) => groupOf[index]!);
  while (next.length > 1 && next.at(-1) === next.at(-2) && again.at(-1) === again.at(-2)) {
    next.pop();
    again.pop();
  }
  return { side: turn.side, rushdown: turn.rushdown, next, again };
}
