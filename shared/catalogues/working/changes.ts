// What modifiers do to a number or a text.
import type { Modifier } from '../entries/modifier';
import { LARGEST } from '../files/written';

export interface Applied {
  modifier: Modifier;
  times: number;
}

/** Without the dust of binary fractions. */
export const tidy = (number: number): number =>
  (Number.isInteger(number) ? number : Number(number.toFixed(10))) + 0;

/** 1 + base + base² + …, to so many terms. */
const sumOfPowers = (base: number, terms: number): number =>
  base === 1 ? terms : (base ** terms - 1) / (base - 1);

function calculated(number: number, { modifier, times }: Applied): number {
  const value = Number(modifier.value ?? 0);
  switch (modifier.type) {
    case 'set':
      return value;
    case 'increment':
      return number + value * times;
    case 'decrement':
      return number - value * times;
    case 'triangular':
      return number + (value * times * (times + 1)) / 2;
    case 'multiply':
    case 'exponent':
      return number * value ** times;
    case 'divide':
      return number / value ** times;
    case 'modulo':
      return number % value;
    case 'power':
      return number ** (value ** times);
    case 'floor':
      return Math.max(number, value);
    case 'ceil':
      return Math.min(number, value);
    // The average price, when each copy costs `value` more than the last, or `value` times the last.
    case 'cumulative-add':
      return number + (value * (times + 1)) / 2;
    case 'cumulative-power':
      return (number * sumOfPowers(value, times)) / times;
    // Unlike those two, New Recruit makes this a total.
    case 'cumulative-multiply':
      return number * value * sumOfPowers(value, times);
    default:
      return number;
  }
}

export function changedNumber(start: number, changes: readonly Applied[]): number {
  let number = start;
  for (const change of changes) {
    const result = calculated(number, change);
    if (Math.abs(result) <= LARGEST) number = result;
  }
  return number;
}

/** Edits one match, counted from either end, or with no position all of them. */
function edited(
  text: string,
  pattern: RegExp | string,
  position = 0,
  edit: (match: string) => string,
): string {
  const count =
    typeof pattern === 'string' ? text.split(pattern).length - 1 : (text.match(pattern)?.length ?? 0);
  const wanted = position < 0 ? count + position + 1 : position;
  let seen = 0;
  return text.replaceAll(pattern, (match) => (position === 0 || ++seen === wanted ? edit(match) : match));
}

/** A dash between two digits makes a range, and is no sign. */
const NUMBERS = /(?:(?<!\d)-)?\d+(?:\.\d+)?/g;

function rewritten(text: string, change: Applied): string {
  const { type, value = '', arg, join = ' ', position, skipIfPresent } = change.modifier;
  if (type === 'set') return value;
  if (type === 'append' || type === 'prepend') {
    const present = skipIfPresent === 'true' ? value : skipIfPresent;
    if (present && present !== 'false' && text.includes(present)) return text;
    return text === '' ? value : type === 'append' ? text + join + value : value + join + text;
  }
  if (type === 'replace') return arg ? edited(text, arg, position, () => value) : text || value;
  if (change.modifier.stage === 0) return text;
  const result = edited(text || '0', NUMBERS, position, (match) =>
    String(tidy(changedNumber(Number(match), [change]))),
  );
  return result.includes('+-') && !text.includes('+-') ? result.replace('+-', '-') : result;
}

export function changedText(start: string, changes: readonly Applied[]): string {
  return changes.reduce(rewritten, start);
}
