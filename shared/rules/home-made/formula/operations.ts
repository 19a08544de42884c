/** What a sign or a function does. Yes is 1 and no is 0. */
export type Operation = (...values: number[]) => number;

/** From the loosest binding to the tightest. */
export const OPERATORS: Record<string, Operation>[] = [
  { or: (a, b) => Number(Boolean(a || b)) },
  { and: (a, b) => Number(Boolean(a && b)) },
  {
    '=': (a, b) => Number(a === b),
    '<>': (a, b) => Number(a !== b),
    '<': (a, b) => Number(a < b),
    '<=': (a, b) => Number(a <= b),
    '>': (a, b) => Number(a > b),
    '>=': (a, b) => Number(a >= b),
  },
  { '+': (a, b) => a + b, '-': (a, b) => a - b },
  { '*': (a, b) => a * b, '/': (a, b) => (b === 0 ? 0 : a / b) },
];

interface Callable {
  name: string;
  example: string;
  /** How many values it takes, at least and at most. */
  takes: [number, number];
  apply: Operation;
}

export const FUNCTIONS: Callable[] = [
  { name: 'if', example: 'if(test, yes, no)', takes: [3, 3], apply: (test, yes, no) => (test ? yes : no) },
  { name: 'min', example: 'min(a, b)', takes: [2, Infinity], apply: Math.min },
  { name: 'max', example: 'max(a, b)', takes: [2, Infinity], apply: Math.max },
  { name: 'round', example: 'round(a)', takes: [1, 1], apply: Math.round },
  { name: 'roundup', example: 'roundup(a)', takes: [1, 1], apply: Math.ceil },
  { name: 'rounddown', example: 'rounddown(a)', takes: [1, 1], apply: Math.floor },
  { name: 'abs', example: 'abs(a)', takes: [1, 1], apply: Math.abs },
];
