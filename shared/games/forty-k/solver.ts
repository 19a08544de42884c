import { frontsOf, woundsIn } from '../../attacks/outcome';
import { chanceOf, chancesIn, refuseOver } from '../../attacks/rolls';
import { mostOf } from '../../dice/expression';
import { distributionOf } from '../../dice/odds';
import { addTo, convolve, exactly, mapped, mixed, perhaps, repeated, zeros } from '../../dice/sums';
import { savesAlike } from './numbers';
import { damageTo } from './procedure';
import type { Guard, Numbers } from './schema';

// The exact odds of `attackSequence`, which has far too many ways for its dice to fall to try them all. Attacks are
// independent until they are allocated, so their wounds are summed first, and then laid on the target one by one.

type Chances = readonly number[];

/** A number of wounds with less chance than this is left out. All of them together are lost in the rounding of 1. */
const NEGLIGIBLE = 1e-20;
const MOST_HITS = 2000;
/** Where two sorts of wound are counted at once, the work grows with the cube of the hits. */
const MOST_HITS_IN_PAIRS = 500;

/** What all the attacks come to, if an ordinary wound counts as `ordinary` and a devastating one as 1. */
function woundsFrom({ attacks, hit, wound, sustained, lethal }: Numbers, ordinary: Chances): number[] {
  const wounding = chancesIn(wound);
  const ofHit = mixed([
    [wounding.failure, [1]],
    [wounding.plain, ordinary],
    [wounding.critical, exactly(1)],
  ]);
  const hitting = hit ? chancesIn(hit) : { failure: 0, plain: 1, critical: 0 };
  const ofAttack = mixed([
    [hitting.failure, [1]],
    [hitting.plain, ofHit],
    [hitting.critical, convolve(lethal ? ordinary : ofHit, repeated(distributionOf(sustained), ofHit))],
  ]);
  return repeated(distributionOf(attacks), ofAttack);
}

/** Lays one wound on the target, where it gets through to each model with the chance that `through` gives. */
type Strike = (lost: Chances, through: (guard: Guard) => number) => number[];

function strikeOf({ guards, damage }: Numbers): Strike {
  const fronts = frontsOf(guards);
  const rolled = distributionOf(damage);
  const harms: Chances[] = [];
  guards.forEach((guard, model) => {
    const before = guards[model - 1];
    if (before?.feelNoPain === guard.feelNoPain && before.lessDamage === guard.lessDamage)
      return void harms.push(harms[model - 1]!);
    const dealt = mapped(rolled, (points) => damageTo(guard, points));
    harms.push(repeated(dealt, perhaps(1 - chanceOf(guard.feelNoPain))));
  });
  return (lost, through) => {
    const next = zeros(fronts.length + 1);
    next[fronts.length] = lost[fronts.length] ?? 0;
    for (let at = 0; at < fronts.length && at < lost.length; at++) {
      if (lost[at] === 0) continue;
      const { model, left } = fronts[at]!;
      const harm = harms[model]!;
      const struck = lost[at]! * through(guards[model]!);
      next[at]! += lost[at]! - struck;
      for (let points = 0; struck > 0 && points < harm.length; points++)
        next[at + Math.min(points, left)]! += struck * harm[points]!;
    }
    return next;
  };
}

/** The target after each number of strikes, from none to `most`. */
function afterEach(lost: Chances, most: number, strike: (lost: Chances) => Chances): Chances[] {
  const after = [lost];
  while (after.length <= most) after.push(strike(after.at(-1)!));
  return after;
}

/** The target after each number of saves that are thrown together, and taken from the lowest up. */
function afterSorted({ guards }: Numbers, lost: Chances, most: number, strike: Strike): Chances[] {
  // Faces between one model's save and the next are all alike, so the dice are shared among those bands.
  const tops = [...new Set([...guards.map(({ save }) => save - 1), 6])].sort();
  let after = afterEach(lost, most, (each) => strike(each, () => 1));
  for (let band = 1; band < tops.length; band++) {
    // `after[n]` is for n dice that all show `top` or less, of which a binomial number are in this band.
    const top = tops[band]!;
    const inBand = afterEach([1], most, (each) => convolve(perhaps(1 - tops[band - 1]! / top), each));
    const through = ({ save }: Guard): number => Number(top < save);
    const struck = guards.some(through) ? (each: Chances) => strike(each, through) : (each: Chances) => each;
    const onward = after.map((lower, dice) => afterEach(lower, most - dice, struck));
    after = inBand.map((shares, dice) => {
      const sum = zeros(woundsIn(guards) + 1);
      shares.forEach((share, more) => addTo(sum, share, onward[dice - more]![more]!));
      return sum;
    });
  }
  return after;
}

/** The chance of each number of wounds lost after the attack, given the chance of each before it. */
export function solve(numbers: Numbers, lost: Chances): number[] {
  const { guards, devastating } = numbers;
  const strike = strikeOf(numbers);
  const unsaved = ({ save }: Guard): number => 1 - chanceOf(save);
  const hits = mostOf(numbers.attacks) * (1 + (numbers.hit ? mostOf(numbers.sustained) : 0));
  const alike = savesAlike(guards);
  refuseOver(!alike && (devastating || numbers.lowestFirst) ? MOST_HITS_IN_PAIRS : MOST_HITS, hits, 'hits');

  // One number holds two counts: `stride` for each wound that is still to be saved, and 1 for each that is past saving.
  // Where every model saves alike, the save is taken at once, and there are none of the first sort.
  const stride = alike || devastating ? hits + 1 : 1;
  const wounds = woundsFrom(numbers, alike ? perhaps(unsaved(guards[0]!)) : exactly(stride));
  const last = wounds.findLastIndex((chance) => chance > NEGLIGIBLE);
  const saves = Math.floor(last / stride);
  const saved = numbers.lowestFirst
    ? afterSorted(numbers, lost, saves, strike)
    : afterEach(lost, saves, (each) => strike(each, unsaved));
  let result = zeros(woundsIn(guards) + 1);
  for (let past = Math.min(stride - 1, last); past >= 0; past--) {
    result = strike(result, () => 1);
    for (let count = 0; count <= saves; count++) {
      const chance = wounds[count * stride + past] ?? 0;
      if (chance > NEGLIGIBLE) addTo(result, chance, saved[count]!);
    }
  }
  return result;
}
