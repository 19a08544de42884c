import { atLeast, roll, total, type Ask, type Procedure, type Reply } from '../../../engine/procedure';
import type { Side } from '../../one-on-one';

/** Who throws and at whom, and whatever else the words need. */
export type Thrower = Omit<Ask, 'id'>;

export function adding({ side, about }: Thrower, more: Ask['about']): Thrower {
  return { side, about: { ...about, ...more } };
}

export function asking(id: string, who: Thrower, more?: Ask['about']): Ask {
  return { id, ...adding(who, more) };
}

/** How many of the dice show `needs` or more. */
export function successes(id: string, who: Thrower, dice: number, needs: number): Procedure<number> {
  return roll(asking(id, who, { needs }), dice, atLeast(needs));
}

/** The same roll, made by the other side. */
export function answering({ side, about }: Thrower): Thrower {
  return { side: side === null ? null : 1 - side, about };
}

/** Each side throws a die, and again on a tie. Gives the side with the higher. */
export function* rollOff(id: string): Procedure<Side> {
  for (;;) {
    const first = yield* roll({ id, side: 0 }, 1, total());
    const second = yield* roll({ id, side: 1, about: { against: first } }, 1, total());
    if (first !== second) return first > second ? 0 : 1;
  }
}

/**
 * Plays an attempt, and tells whether it made the given note. An attempt comes to one number and changes no state,
 * so this is how a second effect, such as a stampede, gets out of it.
 */
export function* noticing(
  id: string,
  attempt: Procedure<number>,
): Procedure<[result: number, noted: boolean]> {
  let noted = false;
  let reply: Reply;
  for (;;) {
    const next = attempt.next(reply);
    if (next.done) return [next.value, noted];
    noted ||= next.value.type === 'note' && next.value.id === id;
    reply = yield next.value;
  }
}
