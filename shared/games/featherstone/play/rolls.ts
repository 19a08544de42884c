import {
  atLeast,
  choose,
  note,
  roll,
  total,
  type Ask,
  type Procedure,
  type Reply,
} from '../../../engine/procedure';
import type { Side } from '../../../rules/one-on-one';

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
 * Plays an attempt, and tells whether it made the note `effect.id`. An attempt comes to one number and changes no
 * state, so this is how a second effect, such as a stampede, gets out of it. A result entered by hand skips the die
 * that would tell, so the players are asked, unless that result rules the effect out.
 */
export function* noticing(
  effect: Ask,
  attempt: Procedure<number>,
  leavesOpen: (result: number) => boolean,
): Procedure<[result: number, noted: boolean]> {
  let noted = false;
  let reply: Reply;
  let next = attempt.next();
  for (; !next.done; next = attempt.next(reply)) {
    noted ||= next.value.type === 'note' && next.value.id === effect.id;
    reply = yield next.value;
  }
  if (typeof reply === 'object' && reply.type === 'result' && leavesOpen(next.value)) {
    noted = (yield* choose(effect, [{ id: 'no' }, { id: 'yes' }])).id === 'yes';
    if (noted) yield note(effect.id, effect.about);
  }
  return [next.value, noted];
}
