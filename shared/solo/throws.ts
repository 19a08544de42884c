import { InputError } from '../base/input-error';
import { showNumber } from '../base/locale';
import { D66, isOpenEnded, leastOf, mostOf, type Expression } from '../dice/expression';
import { faultInExpression, parseExpression, readExpression, showExpression } from '../dice/notation';
import { isTooLargeToSolve, totalsOf } from '../dice/odds';
import { seeded, type Draw } from '../dice/roller';
import { rollExpression } from '../dice/rolling';
import type { Throw } from '../engine/asides';
import { STREAMS, type SoFar } from './so-far';

/** Dice that are needed, and what for. */
export interface Need {
  dice: string;
  purpose: string;
}

/** Something that waits for dice, which may be real or the app's. */
export type Throwing<Result> = Generator<Need, Result, Throw>;

const WIDEST_TABLE = 10_000;

export const isDice = (text: string): boolean => Boolean(parseExpression(text)?.dice.length);

/** Why a table cannot be rolled on with these, or null. */
export function faultInDice(text: string): string | null {
  const expression = parseExpression(text);
  if (!expression) return faultInExpression(text);
  if (expression.dice.length === 0)
    return `${text} is a number. For a die with that many sides, write D${text}.`;
  if (mostOf(expression) - leastOf(expression) < WIDEST_TABLE && !isTooLargeToSolve(expression)) return null;
  return `${text} is too large for a table, whose totals must lie within ${showNumber(WIDEST_TABLE)} of each other.`;
}

/** The chance of each total that a table's dice can give, in rising order. Faulty dice give none. */
export function chancesFor(dice: string): Map<number, number> {
  const totals = faultInDice(dice) ? [] : totalsOf(readExpression(dice));
  return new Map(totals.map(({ value, chance }) => [value, chance]));
}

function throwOf(expression: Expression, draw: Draw, by: Throw['by']): Throw {
  const { total, handfuls } = rollExpression(expression, draw);
  const faces = handfuls.flatMap((dice, at) => {
    const { sides, keep } = expression.dice[at]!;
    return dice.flatMap((die) =>
      die.faces.map((face) => ({ face, sides: sides === D66 ? 6 : sides, lit: Boolean(keep) && die.kept })),
    );
  });
  return { dice: showExpression(expression), faces, total, by };
}

/** The app's dice for the game's next aside. They depend only on how many came before, so an undo never re-rolls them. */
export function appDice({ seed, asides }: SoFar): (need: Need) => Throw {
  const draw = seeded(seed, STREAMS.dice, asides.length);
  return ({ dice }) => throwOf(readExpression(dice), draw, 'app');
}

export function withAppDice<Result>(throwing: Throwing<Result>, game: SoFar): Result {
  const thrower = appDice(game);
  let next = throwing.next();
  while (!next.done) next = throwing.next(thrower(next.value));
  return next.value;
}

/** The throw that shows these faces, or what is wrong with them. */
function showing(expression: Expression, typed: readonly string[]): Throw | string {
  let [used, fault] = [0, ''];
  const draw: Draw = (_, sides) => {
    const text = typed[used++] ?? '1';
    const isTop = (text === '0' && sides === 10) || (text === '00' && sides === 100);
    const face = isTop ? sides : Number(text);
    if (face < 1 || face > sides) fault ||= `A die shows 1 to ${sides}, so it cannot be a ${text}.`;
    return face;
  };
  const thrown = throwOf(expression, draw, 'player');
  if (used === typed.length) return fault || thrown;
  return `This roll is of ${used} ${used === 1 ? 'die' : 'dice'}, and you entered ${typed.length}.`;
}

function totalling(expression: Expression, total: number): Throw | string {
  const dice = showExpression(expression);
  const isPossible = faultInDice(dice)
    ? total >= leastOf(expression) && total <= mostOf(expression)
    : chancesFor(dice).has(total);
  return isPossible ? { dice, faces: [], total, by: 'player' } : `${dice} cannot come to ${total}.`;
}

/** Real dice: the faces, as `6 4` or `64`, or the total, as `=10`. A bare total is taken if it can be nothing else. */
export function typedThrow(dice: string, text: string): Throw {
  const expression = readExpression(dice);
  const typed = text.normalize('NFKC').replace('−', '-').trim();
  const [, sign, number] = /^(=?) *(-?\d+)$/.exec(typed) ?? [];
  if (!number && !/^\d[\d\s,;.+]*$/.test(typed))
    throw new InputError('Type the number on each die, as in 6 4, or the total, as in =10.');
  const [{ count, sides }, ...more] = expression.dice as [Expression['dice'][0]];
  const isOneDie = more.length === 0 && count === 1 && sides !== D66 && !isOpenEnded(expression);
  const areDigits = expression.dice.every((each) => each.sides < 10 || each.sides === D66);
  const faces = (): Throw | string =>
    showing(expression, typed.match(areDigits && !isOneDie ? /\d/g : /\d+/g)!);
  const total = (): Throw | string => totalling(expression, Number(number));
  const readings =
    sign || number?.startsWith('-') ? [total()] : !number || isOneDie ? [faces()] : [faces(), total()];

  const [first, second] = readings.filter((reading) => typeof reading !== 'string');
  if (!first) throw new InputError(readings.join(' '));
  if (second && second.total !== first.total)
    throw new InputError(
      `Type ${[...typed].join(' ')} if those are the dice, or =${typed} if that is their total.`,
    );
  return first;
}
