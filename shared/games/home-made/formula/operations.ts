/** What a sign or a function does. Yes is 1 and no is 0. */
export type Operation = (...values: number[]) => number;

/** A game goes on after a division by zero, with 0 for its answer. Whoever works a formula out must say so. */
export const divide: Operation = (a, b) => (b === 0 ? 0 : a / b);

const or: Operation = (a, b) => Number(Boolean(a || b));
const and: Operation = (a, b) => Number(Boolean(a && b));
const choose: Operation = (test, yes, no) => (test ? yes : no);

/** Whether an operation has a use for the value in this place, given its first. A test can so guard a division. */
export function uses(apply: Operation, place: number, first: number): boolean {
  if (place === 0) return true;
  if (apply === choose) return place === (first ? 1 : 2);
  return apply === and ? first !== 0 : apply !== or || first === 0;
}

/** From the loosest binding to the tightest. */
export const OPERATORS: Record<string, Operation>[] = [
  { or },
  { and },
  {
    '=': (a, b) => Number(a === b),
    '<>': (a, b) => Number(a !== b),
    '<': (a, b) => Number(a < b),
    '<=': (a, b) => Number(a <= b),
    '>': (a, b) => Number(a > b),
    '>=': (a, b) => Number(a >= b),
  },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': divide },
];

interface Callable {
  name: string;
  example: string;
  /** How many values it takes, at least and at most. */
  takes: [number, number];
  apply: Operation;
}

export const FUNCTIONS: Callable[] = [
  { name: 'if', example: 'if(test, yes, no)', takes: [3, 3], apply: choose },
  { name: 'min', example: 'min(a, b)', takes: [2, Infinity], apply: Math.min },
  { name: 'max', example: 'max(a, b)', takes: [2, Infinity], apply: Math.max },
  { name: 'round', example: 'round(a)', takes: [1, 1], apply: Math.round },
  { name: 'roundup', example: 'roundup(a)', takes: [1, 1], apply: Math.ceil },
  { name: 'rounddown', example: 'rounddown(a)', takes: [1, 1], apply: Math.floor },
  { name: 'abs', example: 'abs(a)', takes: [1, 1], apply: Math.abs },
];
