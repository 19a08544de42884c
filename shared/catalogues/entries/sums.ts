// Groups of conditions that calculate with what their members count, or compare two such numbers.

export const SUMS = new Map<string, (a: number, b: number) => number>([
  ['add', (a, b) => a + b],
  ['subtract', (a, b) => a - b],
  ['multiply', (a, b) => a * b],
  ['divide', (a, b) => a / b],
  ['modulo', (a, b) => a % b],
  ['power', (a, b) => a ** b],
  ['min', (a, b) => Math.min(a, b)],
  ['max', (a, b) => Math.max(a, b)],
]);

/** Each with the type of condition that makes the same comparison. */
export const COMPARING = new Map([
  ['greater', 'greaterThan'],
  ['greaterOrEqual', 'atLeast'],
  ['less', 'lessThan'],
  ['lessOrEqual', 'atMost'],
  ['equal', 'equalTo'],
  ['notEqual', 'notEqualTo'],
]);
