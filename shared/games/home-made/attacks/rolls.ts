import type { JsonObject } from '../../../base/json';
import { facesOf } from '../../../dice/reading';
import { atLeast, note, roll, table, total, type Ask, type Procedure } from '../../../engine/procedure';
import { worstFace } from '../phrases';
import type { Link } from './plan';

const MOST_DICE = 200;
/** The most that dice which are added up may come to. */
const HIGHEST_SUM = 600;

export function isSummed({ roll }: Link): boolean {
  return roll.test.startsWith('sum');
}

export function diceThrown(link: Link, successes: number): number {
  const most = isSummed(link) ? Math.min(Math.floor(HIGHEST_SUM / link.roll.sides), MOST_DICE) : MOST_DICE;
  return Math.min(link.dice(successes), most);
}

/** The faces that succeed, where each die is tested alone. */
function goodFaces({ roll, needs, modifier }: Link): number[] {
  const worst = worstFace(roll);
  return facesOf(roll.sides).filter((face) => {
    if (face === worst && roll.worstFails) return false;
    if (face === roll.sides + 1 - worst && roll.bestSucceeds) return true;
    return roll.test === 'at-most' ? face + modifier <= needs : face + modifier >= needs;
  });
}

/** The successes that a total gives. */
export function successesOf({ roll, needs, modifier }: Link, sum: number): number {
  if (roll.test === 'sum') return Math.min(Math.max(sum + modifier, 0), HIGHEST_SUM);
  return Number(roll.test === 'sum-at-most' ? sum + modifier <= needs : sum + modifier >= needs);
}

/** What goes on from a roll. In the first roll there is nothing to cancel but its own dice. */
export function carriedOn(link: Link, before: number | null, successes: number): number {
  if (link.roll.success === 'continues') return successes;
  return Math.max((before ?? (link.roll.test.startsWith('sum-') ? 1 : diceThrown(link, 0))) - successes, 0);
}

/** Throws one roll's dice, with any re-roll, and gives the successes. */
export function* throwDice(link: Link, count: number, ask: Ask & { about: JsonObject }): Procedure<number> {
  const { sides, test } = link.roll;
  if (count === 0) return 0;
  if (isSummed(link)) return successesOf(link, yield* roll(ask, count, total(undefined, sides)));
  const good = goodFaces(link);
  if (good.length === 0 || good.length === sides) {
    yield note(good.length === 0 ? 'hopeless' : 'certain', ask.about);
    return good.length === 0 ? 0 : count;
  }
  const tested = (asked: Ask, dice: number): Procedure<number> =>
    test === 'at-least'
      ? roll(asked, dice, atLeast(good[0]!), sides)
      : roll(
          asked,
          dice,
          total((face) => Number(good.includes(face)), sides),
        );
  let successes: number, again: number;
  if (link.reroll === 'worst') {
    const rowOf = (face: number): string =>
      good.includes(face) ? 'success' : face === worstFace(link.roll) ? 'again' : 'failure';
    ({ success: successes = 0, again = 0 } = yield* roll(ask, count, table(rowOf, ['success'], sides)));
  } else {
    successes = yield* tested(ask, count);
    again = link.reroll === 'failures' ? count - successes : 0;
  }
  return successes + (yield* tested({ ...ask, about: { ...ask.about, kept: successes } }, again));
}

/** Who throws, and what the words need to know of them. */
export interface Throwers {
  sides: Record<'attacker' | 'target', number>;
  about: JsonObject;
}

/** An attack's rolls, one after another. It ends as soon as nothing is left to go on. */
export function* throwChain(links: readonly Link[], { sides, about }: Throwers): Procedure<number> {
  let before: number | null = null;
  for (const [place, link] of links.entries()) {
    const { roll, needs, modifier, working } = link;
    const [wanted, count] = [link.dice(before ?? 0), diceThrown(link, before ?? 0)];
    const details = { ...about, place, before, needs, modifier, working, ...(wanted > count && { wanted }) };
    for (const text of link.divisions(before ?? 0)) yield note('by-zero', { text });
    before = carriedOn(
      link,
      before,
      yield* throwDice(link, count, { id: 'roll', side: sides[roll.by], about: details }),
    );
    if (before === 0) break;
  }
  return before ?? 0;
}
