import { keptSum } from './keeping';
import { facesOf, worthOf, type Dice, type DiceValue, type Tally } from './reading';

export interface Chance<Value> {
  value: Value;
  chance: number;
}

/** Every reading that the dice can give, with its exact chance. Sixty dice have 61 counts of successes, not 6⁶⁰. */
export function chancesOf({ count, sides, reading }: Dice): Chance<DiceValue>[] {
  if (reading.kind === 'table') return tallies(count, reading.rows);
  if (reading.kind === 'successes')
    return binomial(count, facesOf(sides).filter((face) => face >= reading.from).length / sides);
  const die = merged(facesOf(sides).map((face) => ({ value: worthOf(reading, face), chance: 1 / sides })));
  if (reading.keep)
    return keptSum(asList(die), count, reading.keep).flatMap((chance, value) =>
      chance > 0 ? { value, chance } : [],
    );
  let sum: Chance<number>[] = [{ value: 0, chance: 1 }];
  for (let thrown = 0; thrown < count; thrown++)
    sum = sumOf(reading.digits ? sum.map(({ value, chance }) => ({ value: value * 10, chance })) : sum, die);
  return sum;
}

/** The chances of the sum of two independent numbers, in rising order. */
export function sumOf(first: Chance<number>[], second: Chance<number>[]): Chance<number>[] {
  return merged(
    first.flatMap((a) => second.map((b) => ({ value: a.value + b.value, chance: a.chance * b.chance }))),
  );
}

function merged(chances: Chance<number>[]): Chance<number>[] {
  const byValue = new Map<number, number>();
  for (const { value, chance } of chances) byValue.set(value, (byValue.get(value) ?? 0) + chance);
  return [...byValue].map(([value, chance]) => ({ value, chance })).sort((a, b) => a.value - b.value);
}

/** How many of the dice succeed, when each does with this chance. */
function binomial(count: number, share: number): Chance<number>[] {
  if (share === 0 || share === 1) return [{ value: count * share, chance: 1 }];
  // Die by die, since the coefficients of a thousand dice are too large for a number.
  const chances = new Float64Array(count + 1).fill(1, 0, 1);
  for (let thrown = 1; thrown <= count; thrown++) {
    for (let n = thrown; n >= 0; n--)
      chances[n] = chances[n]! * (1 - share) + (n ? chances[n - 1]! * share : 0);
  }
  return Array.from(chances, (chance, value) => ({ value, chance }));
}

/** Shares the dice out row by row: those that fall in the first row are binomial, and the rest go on. */
function tallies(count: number, rows: readonly string[]): Chance<Tally>[] {
  const [row] = rows;
  if (count === 0 || row === undefined) return [{ value: {}, chance: 1 }];
  const others = rows.filter((other) => other !== row);
  if (others.length === 0) return [{ value: { [row]: count }, chance: 1 }];
  const share = 1 - others.length / rows.length;
  const chances: Chance<Tally>[] = [];
  for (const { value: here, chance } of binomial(count, share)) {
    for (const rest of tallies(count - here, others)) {
      chances.push({
        value: here ? { [row]: here, ...rest.value } : rest.value,
        chance: chance * rest.chance,
      });
    }
  }
  return chances;
}

/** `list[n]` is the chance of exactly `n`, from 0 to the most that can happen. */
export function asList(chances: Chance<number>[]): number[] {
  const list = new Array<number>(Math.max(...chances.map(({ value }) => value)) + 1).fill(0);
  for (const { value, chance } of chances) list[value]! += chance;
  return list;
}

export function meanOf(list: readonly number[]): number {
  return list.reduce((sum, chance, value) => sum + chance * value, 0);
}
