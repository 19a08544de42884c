import { InputError } from '../base/input-error';
import { showNumber } from '../base/locale';
import { quote } from '../base/words';
import {
  added,
  constant,
  D66,
  leastOf,
  mostOf,
  multiplied,
  type Expression,
  type Handful,
} from './expression';

const LONGEST = 200;
const MOST_DICE = 1000;
const MOST_SIDES = 1000;
const LARGEST = 1e9;

const ADVICE = 'Write dice as in 2d6+1, 4d6kh3, d6! or d66.';

const TOKEN =
  /(?:(?<count>\d+) *)?d *(?<sides>\d+|%)(?<early> *!)?(?: *(?<rule>k[hl]?|d[hl]) *(?<some>\d+)?)?(?<late> *!)?|[\d.]+|\p{L}(?<!x)\p{L}*|\S/gu;

const SPELLINGS: Record<string, string> = { '−': '-', '–': '-', '×': '*', x: '*' };

/** Reads `3`, `2d6+1`, `2d6-2d6`, `d6*10`, `4d6kh3`, `2d20kl1`, `d6!`, `d66` or `d%`, or says what is wrong. */
export function readExpression(text: string): Expression {
  const refuse = (why: string): never => {
    throw new InputError(`${quote(text.trim())} cannot be rolled. ${why}`);
  };
  if (text.trim() === '') throw new InputError(`There are no dice to roll. ${ADVICE}`);
  if (text.length > LONGEST) refuse(`It is longer than ${LONGEST} characters.`);
  const tokens = [...text.normalize('NFKC').toLowerCase().matchAll(TOKEN)];
  let at = 0;
  const next = (): string | undefined => tokens[at] && (SPELLINGS[tokens[at]![0]] ?? tokens[at]![0]);
  const take = (sign: string): boolean => next() === sign && ++at > 0;

  function sum(): Expression {
    let total = product();
    while (next() === '+' || next() === '-') total = bounded(added(total, product()));
    return total;
  }

  function product(): Expression {
    let left = factor();
    while (take('*')) {
      const right = factor();
      if (left.dice.length > 0 && right.dice.length > 0) refuse('Dice can be multiplied only by a number.');
      left = bounded(left.dice.length > 0 ? multiplied(left, right.plus) : multiplied(right, left.plus));
    }
    return left;
  }

  function factor(): Expression {
    if (take('-')) return multiplied(factor(), -1);
    if (take('+')) return factor();
    if (take('(')) {
      const inner = sum();
      return take(')') ? inner : next() ? unexpected() : refuse('A bracket is never closed.');
    }
    const token = tokens[at];
    if (!token) return refuse(`Dice or a number must follow the last ${quote(tokens.at(-1)![0])}.`);
    if (!token.groups!.sides && !/^\d+$/.test(token[0])) return unexpected();
    at++;
    return bounded(
      token.groups!.sides
        ? { dice: [handfulIn(token.groups!, refuse)], plus: 0 }
        : constant(Number(token[0])),
    );
  }

  function unexpected(): never {
    const { 0: typed, groups } = tokens[at]!;
    if (/^\d*\.\d+$/.test(typed)) refuse('Its numbers must be whole.');
    if (typed === '/' || typed === '÷') refuse('Dice cannot be divided. For half a d6, write d3.');
    if (typed === 'd') refuse('The number of sides must follow the d, as in d6.');
    if (groups!.sides || /^(\d+|\()$/.test(typed)) refuse(`Put +, - or * before ${quote(typed)}.`);
    return refuse(`${quote(typed)} means nothing here. ${ADVICE}`);
  }

  function bounded(expression: Expression): Expression {
    if (expression.dice.reduce((dice, { count }) => dice + count, 0) > MOST_DICE)
      refuse(`The most dice that can be thrown at once is ${showNumber(MOST_DICE)}.`);
    if (Math.max(mostOf(expression), -leastOf(expression), Math.abs(expression.plus)) > LARGEST)
      refuse(`It can come to more than ${showNumber(LARGEST)}.`);
    return expression;
  }

  const expression = sum();
  return next() ? unexpected() : expression;
}

function handfulIn(written: Record<string, string | undefined>, refuse: (why: string) => never): Handful {
  const { rule, some = '1', early, late } = written;
  const [count, sides] = [Number(written.count ?? 1), written.sides === '%' ? 100 : Number(written.sides)];
  if (count === 0) refuse('There must be at least one die.');
  if (sides < 2 || sides > MOST_SIDES) refuse(`A die has from 2 to ${showNumber(MOST_SIDES)} sides.`);
  const explodes = Boolean(early ?? late);
  if (explodes && sides === D66) refuse('A d66 is read as tens and units, and cannot explode.');
  const kept = !rule ? count : rule.startsWith('d') ? count - Number(some) : Number(some);
  if (kept < 1) refuse('At least one die must be kept.');
  if (kept > count) refuse(`It keeps ${some} dice, and throws only ${count}.`);
  const keep = rule === 'kl' || rule === 'dh' ? -kept : kept;
  return { count, sides, ...(kept < count && { keep }), ...(explodes && { explodes }) };
}

/** What is wrong with it, in a sentence for a field, or null. */
export function faultInExpression(text: string): string | null {
  const read = attemptAt(text);
  return typeof read === 'string' ? read : null;
}

/** The expression, or null where text that is none is no mistake. */
export function parseExpression(text: string): Expression | null {
  const read = attemptAt(text);
  return typeof read === 'string' ? null : read;
}

function attemptAt(text: string): Expression | string {
  try {
    return readExpression(text);
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

/** `4D6kh3`, without its multiple. */
function showHandful({ count, sides, keep, explodes }: Handful): string {
  const kept = keep ? `k${keep > 0 ? 'h' : 'l'}${Math.abs(keep)}` : '';
  return `${count > 1 ? count : ''}D${sides}${explodes ? '!' : ''}${kept}`;
}

/** Writes an expression, with each handful as `show` gives it. */
export function showExpression(
  { dice, plus }: Expression,
  show: (handful: Handful, place: number) => string = showHandful,
): string {
  const terms = dice.map((handful, place) => {
    const { times = 1 } = handful;
    return `${times < 0 ? '-' : '+'}${show(handful, place)}${Math.abs(times) > 1 ? `×${Math.abs(times)}` : ''}`;
  });
  if (plus !== 0 || terms.length === 0) {
    const number = `${plus < 0 ? '' : '+'}${plus}`;
    terms.splice(plus > 0 && terms[0]?.startsWith('-') ? 0 : terms.length, 0, number);
  }
  return terms.join('').replace(/^\+/, '');
}
