import { InputError } from '../base/input-error';
import type { Chance } from './chances';
import {
  D66,
  isOpenEnded,
  keptOf,
  leastOf,
  mostOf,
  mostThrows,
  type Expression,
  type Handful,
} from './expression';
import { keptSum } from './keeping';
import { showExpression } from './notation';
import { facesOf } from './reading';
import { convolve, mapped, zeros } from './sums';

/** `distribution[n]` is the chance of exactly `min + n`. */
export interface Odds {
  min: number;
  distribution: number[];
}

const WIDEST = 200_000;
/** In multiplications: about a second's work. */
const MOST_WORK = 3e8;
const NEGLIGIBLE = 1e-13;

/** `list[n]` is the chance that one die of the handful is worth `n`. */
function dieOf(handful: Handful): number[] {
  const { sides } = handful;
  const throws = mostThrows(handful);
  const die = zeros(sides * throws + 1);
  if (sides === D66) for (const tens of facesOf(6)) die.fill(1 / 36, tens * 10 + 1, tens * 10 + 7);
  else
    for (let thrown = 1; thrown <= throws; thrown++)
      die.fill(sides ** -thrown, (thrown - 1) * sides + 1, thrown * sides + Number(thrown === throws));
  return die;
}

function sumOfHandful(handful: Handful): number[] {
  const die = dieOf(handful);
  if (handful.keep) return keptSum(die, handful.count, handful.keep);
  let sum = [1];
  for (let thrown = 0; thrown < handful.count; thrown++) sum = convolve(die, sum);
  return sum;
}

/** Whether `oddsOf` would refuse it. This takes no time, whatever the expression. */
export function isTooLargeToSolve({ dice }: Expression): boolean {
  let [width, work] = [1, 0];
  for (const handful of dice) {
    const [faces, kept] = [handful.sides * mostThrows(handful), keptOf(handful)];
    const span = kept * faces;
    work += handful.keep ? (span ** 2 * (kept + 6)) / 6 + 30 * span * handful.count : span ** 2 / 2;
    work += span * width;
    width += span * Math.abs(handful.times ?? 1);
  }
  return width > WIDEST || work > MOST_WORK;
}

function solved(expression: Expression): Odds {
  if (isTooLargeToSolve(expression))
    throw new InputError(
      `${showExpression(expression)} is too large for its exact odds to be worked out. Use fewer or smaller dice.`,
    );
  let distribution = [1];
  for (const handful of expression.dice) {
    const [{ times = 1 }, least] = [handful, leastOf({ dice: [handful], plus: 0 })];
    distribution = convolve(
      mapped(sumOfHandful(handful), (sum) => sum * times - least),
      distribution,
    );
  }
  const min = leastOf(expression);
  // Chances too small for a number were dropped on the way, and are 0.
  return { min, distribution: zeros(mostOf(expression) - min + 1).map((_, n) => distribution[n] ?? 0) };
}

/** Its exact odds. Exploding dice lose a tail whose chances come to less than 1e-13. */
export function oddsOf(expression: Expression): Odds {
  const { min, distribution } = solved(expression);
  if (!isOpenEnded(expression)) return { min, distribution };
  const tail = (list: number[], sign: number): number => {
    if (!expression.dice.some(({ explodes, times = 1 }) => explodes && times * sign > 0)) return 0;
    let sum = 0;
    return list.findIndex((chance) => (sum += chance) >= NEGLIGIBLE);
  };
  const [low, high] = [tail(distribution, -1), tail(distribution.toReversed(), 1)];
  return { min: min + low, distribution: distribution.slice(low, distribution.length - high) };
}

/** Each total that it can come to, in rising order, with its chance. A D66 has 36. */
export function totalsOf(expression: Expression): Chance<number>[] {
  const { min, distribution } = oddsOf(expression);
  return distribution.flatMap((chance, n) => (chance > 0 ? { value: min + n, chance } : []));
}

/** `list[n]` is the chance that it comes to exactly `n`, where less than 0 counts as 0. */
export function distributionOf(expression: Expression): number[] {
  const { min, distribution } = solved(expression);
  return mapped(distribution, (n) => Math.max(min + n, 0));
}
