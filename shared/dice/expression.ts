import { convolve, exactly, repeated } from './sums';

/** Some dice and a number, all added up: `2D6+1`. */
export type Expression = {
  dice: { count: number; sides: number }[];
  plus: number;
};

const TERM = /^(?:(\d{0,3})d(\d{1,3})|(\d{1,6}))$/;

export function constant(plus: number): Expression {
  return { dice: [], plus };
}

/** Reads `3`, `D3`, `2d6` or `D6 + 1`. Anything else gives null. */
export function parseExpression(text: string): Expression | null {
  let sum = constant(0);
  for (const term of text.normalize('NFKC').toLowerCase().split('+')) {
    const [whole, count, sides, number] = TERM.exec(term.trim()) ?? [];
    const dice = { count: Number(count || 1), sides: Number(sides) };
    if (!whole || dice.count === 0 || dice.sides < 2) return null;
    sum = added(sum, number ? constant(Number(number)) : { dice: [dice], plus: 0 });
  }
  return sum;
}

export function showExpression({ dice, plus }: Expression): string {
  const terms = dice.map(({ count, sides }) => `${count > 1 ? count : ''}D${sides}`);
  return [...terms, ...(plus > 0 || terms.length === 0 ? [plus] : [])].join('+');
}

export function added(a: Expression, b: Expression): Expression {
  const counts = new Map<number, number>();
  for (const { count, sides } of [...a.dice, ...b.dice]) counts.set(sides, (counts.get(sides) ?? 0) + count);
  return { dice: [...counts].map(([sides, count]) => ({ count, sides })), plus: a.plus + b.plus };
}

/** The sum of so many throws of it, which is not one throw multiplied. */
export function thrownTimes({ dice, plus }: Expression, times: number): Expression {
  return { dice: dice.map(({ count, sides }) => ({ count: count * times, sides })), plus: plus * times };
}

export function leastOf({ dice, plus }: Expression): number {
  return dice.reduce((sum, { count }) => sum + count, plus);
}

export function mostOf({ dice, plus }: Expression): number {
  return dice.reduce((sum, { count, sides }) => sum + count * sides, plus);
}

/** `list[n]` is the chance that it comes to exactly `n`. */
export function distributionOf({ dice, plus }: Expression): number[] {
  return dice.reduce(
    (sum, { count, sides }) =>
      convolve(sum, repeated(exactly(count), [0, ...new Array<number>(sides).fill(1 / sides)])),
    exactly(plus),
  );
}
