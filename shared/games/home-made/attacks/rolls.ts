import type { JsonObject } from '../../../base/json';
import { mostThrows } from '../../../dice/expression';
import { facesOf } from '../../../dice/reading';
import { atLeast, note, roll, table, total, type Ask, type Procedure } from '../../../engine/procedure';
import { throwExpression } from '../../../engine/throwing';
import { explodes, isSummed } from '../mechanics';
import { worstFace } from '../phrases';
import type { Link } from './plan';
import { expressionOf, isElaborate, opposingExpression, successesOf, summable } from './totals';

const MOST_DICE = 200;

export function diceThrown(link: Link, successes: number): number {
  const wanted = Math.min(link.dice(successes), MOST_DICE);
  return isSummed(link.roll) ? summable(link, wanted) : wanted;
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

/** What goes on from a roll. In the first roll there is nothing to cancel but its own dice. */
export function carriedOn(link: Link, before: number | null, successes: number): number {
  if (link.roll.success === 'continues') return successes;
  return Math.max((before ?? (link.roll.test.startsWith('sum-') ? 1 : diceThrown(link, 0))) - successes, 0);
}

type Asked = Ask & { about: JsonObject };

/** In an opposed roll the other side throws first, so that the thrower knows what to beat. */
function* throwTotal(link: Link, count: number, ask: Asked): Procedure<number> {
  if (!isElaborate(link))
    return successesOf(link, yield* roll(ask, count, total(undefined, link.roll.sides)));
  const other = {
    ...ask,
    side: Number(ask.about.opponent),
    about: { ...ask.about, opposing: link.opposing?.modifier ?? 0 },
  };
  const needs = link.opposing
    ? yield* throwExpression(other, opposingExpression(link), { rest: true })
    : link.needs;
  const own = { ...ask, about: { ...ask.about, needs } };
  return successesOf(
    { ...link, needs },
    yield* throwExpression(own, expressionOf(link, count), { rest: true }),
  );
}

/** The best face succeeds and earns another die, which is thrown along with any re-rolls, and is not itself re-rolled. */
function* throwExploding(link: Link, good: number[], count: number, ask: Asked): Procedure<number> {
  const { sides } = link.roll;
  const worst = worstFace(link.roll);
  let successes = 0;
  for (let thrown = 0; count > 0 && thrown <= mostThrows({ sides, explodes: true }); thrown++) {
    const again = (face: number): boolean =>
      thrown === 0 && (link.reroll === 'failures' || (link.reroll === 'worst' && face === worst));
    const rowOf = (face: number): string =>
      face === sides + 1 - worst
        ? 'explosion'
        : good.includes(face)
          ? 'success'
          : again(face)
            ? 'again'
            : 'failure';
    const asked = thrown === 0 ? ask : { ...ask, about: { ...ask.about, kept: successes } };
    const tally = yield* roll(asked, count, table(rowOf, ['success', 'explosion'], sides));
    successes += (tally.success ?? 0) + (tally.explosion ?? 0);
    count = (tally.explosion ?? 0) + (tally.again ?? 0);
  }
  return successes;
}

/** Throws one roll's dice, with any re-roll, and gives the successes. */
export function* throwDice(link: Link, count: number, ask: Asked): Procedure<number> {
  const { sides, test } = link.roll;
  if (count === 0) return 0;
  if (isSummed(link.roll)) return yield* throwTotal(link, count, ask);
  const good = goodFaces(link);
  if (good.length > 0 && explodes(link.roll)) return yield* throwExploding(link, good, count, ask);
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
    const details = {
      ...about,
      place,
      before,
      needs,
      modifier,
      working,
      ...(wanted > count && { wanted }),
      ...(link.opposing && { opponent: sides[roll.by === 'target' ? 'attacker' : 'target'] }),
    };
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
