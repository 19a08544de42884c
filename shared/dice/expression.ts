// The app's one dice language. `notation.ts` reads and writes it, `odds.ts` solves it, `rolling.ts` throws it, and
// the engine's `throwing.ts` asks for it at the table.

/** Dice of one sort, thrown together and added up. */
export type Handful = {
  count: number;
  /** `D66` is two dice read as tens and units. */
  sides: number;
  /** What their total is multiplied by. Below 0, they are taken away. */
  times?: number;
  /** Only so many of the highest count, or if below 0, of the lowest. */
  keep?: number;
  /** A die that shows its top face is thrown again and added to, before any are kept. */
  explodes?: true;
};

/** Some handfuls and a number, all added up: `2D6+1`. */
export type Expression = {
  dice: Handful[];
  plus: number;
};

export const D66 = 66;

export function constant(plus: number): Expression {
  return { dice: [], plus };
}

export function added(a: Expression, b: Expression): Expression {
  const dice: Handful[] = [];
  for (const handful of [...a.dice, ...b.dice]) {
    const like = dice.find((other) => thrownTogether(other, handful));
    if (like) like.count += handful.count;
    else dice.push({ ...handful });
  }
  return { dice, plus: a.plus + b.plus };
}

function thrownTogether(a: Handful, b: Handful): boolean {
  return !a.keep && !b.keep && a.sides === b.sides && a.times === b.times && a.explodes === b.explodes;
}

/** One throw of it, multiplied. */
export function multiplied({ dice, plus }: Expression, by: number): Expression {
  if (by === 0) return constant(0);
  return {
    dice: dice.map(({ times = 1, ...rest }) => (times * by === 1 ? rest : { ...rest, times: times * by })),
    plus: plus * by || 0,
  };
}

/** The sum of so many throws of it, which is not one throw multiplied. */
export function thrownTimes({ dice, plus }: Expression, throws: number): Expression {
  return {
    dice: dice.flatMap((handful) =>
      handful.keep ? new Array<Handful>(throws).fill(handful) : { ...handful, count: handful.count * throws },
    ),
    plus: plus * throws || 0,
  };
}

/** How often one die is thrown at most. An exploding one stops where going on is too unlikely for a sum of chances to show. */
export function mostThrows({ sides, explodes }: Pick<Handful, 'sides' | 'explodes'>): number {
  return explodes ? Math.ceil(16 / Math.log10(sides)) : 1;
}

/** How many of its dice count. */
export function keptOf({ count, keep }: Handful): number {
  return Math.min(count, Math.abs(keep ?? count));
}

function endsOf(handful: Handful): number[] {
  const { sides, times = 1 } = handful;
  return [sides === D66 ? 11 : 1, sides * mostThrows(handful)].map((die) => die * keptOf(handful) * times);
}

export function leastOf({ dice, plus }: Expression): number {
  return dice.reduce((sum, handful) => sum + Math.min(...endsOf(handful)), plus);
}

export function mostOf({ dice, plus }: Expression): number {
  return dice.reduce((sum, handful) => sum + Math.max(...endsOf(handful)), plus);
}

/** Whether it has no real limit on one side, whatever `leastOf` and `mostOf` say. */
export function isOpenEnded({ dice }: Expression): boolean {
  return dice.some(({ explodes }) => explodes);
}

/** The places of the values that count, when so many of the highest, or if below 0 the lowest, are kept. */
export function placesKept(values: readonly number[], keep = values.length): number[] {
  const order = [...values.keys()].sort((a, b) => (values[b]! - values[a]!) * Math.sign(keep));
  return order.slice(0, Math.abs(keep));
}

export function sumKept(values: readonly number[], keep?: number): number {
  return placesKept(values, keep).reduce((sum, place) => sum + values[place]!, 0);
}
