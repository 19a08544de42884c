import type { Side } from '../../../../rules/one-on-one';
import { AFTER_EFFECTS, POISON_BITES_ON } from '../../attack';
import { chanceOfAtLeast, successesOn } from '../blows';
import { MOST_HEALTH_SOLVED } from '../solve';
import { BITE, STRIKE, type Plan, type Step } from './plan';
import type { Throw, Throws } from './throws';

// The solver proper pours chance forwards, and learns all about one fight. This one works back from the knock-out,
// and learns only who wins, but for every Health at once and from parts that many fights share.

/** What a plan leaves open about one side. Health is 1 or more. */
export interface Fighter {
  attack: number;
  health: number;
  vampiric: boolean;
  throws: Throws;
}

/** Memory that one solve after another shares, and a count of the steps solved in it. */
export interface Workspace {
  values: Float64Array;
  work: number;
}

const BITES = chanceOfAtLeast(POISON_BITES_ON);

/** Two vampires trade Health for ever, so their chances are refined until they move by less than this. */
const SETTLED = 1e-14;

const ROW = MOST_HEALTH_SOLVED + 1;
const [RESTORES, RESTORES_AT_LEAST] = successTables(AFTER_EFFECTS.vampiric);
const [PUSHES, PUSHES_AT_LEAST] = successTables(AFTER_EFFECTS.knockback);

/** The chances of exactly so many successes, and of at least so many, at `dice * ROW + successes`. */
function successTables(face: number): [Float64Array, Float64Array] {
  const [exactly, atLeast] = [new Float64Array(ROW * ROW), new Float64Array(ROW * ROW)];
  const successesOf = successesOn(face);
  for (let dice = 0; dice < ROW; dice++) {
    exactly.set(successesOf(dice), dice * ROW);
    for (let n = dice, sum = 0; n >= 0; n--) atLeast[dice * ROW + n] = sum += exactly[dice * ROW + n]!;
  }
  return [exactly, atLeast];
}

/**
 * The chances that `winner` wins, at `2 * health + starter`, for each Health that the first side could start with.
 * A vampire that starts lower is still taken to heal up to its whole Health.
 */
export function chancesOf(plan: Plan, a: Fighter, b: Fighter, winner: Side, space: Workspace): number[] {
  const { slots, steps, lasting, blends, starts } = plan;
  const strideA = slots * b.health;
  if (space.values.length < strideA * a.health) space.values = new Float64Array(2 * strideA * a.health);
  const { values } = space;
  const bothHeal = a.vampiric && b.vampiric;
  if (bothHeal) values.fill(0, 0, strideA * a.health);

  const throws: (Throw | null)[] = [];
  const unhurt: number[] = [];
  for (const { kind, side, rushdown } of steps) {
    const { attack, throws: dice } = side === 0 ? a : b;
    const thrown = kind === STRIKE ? dice.of(attack + rushdown) : null;
    throws.push(thrown);
    unhurt.push(thrown ? thrown.chances[0]! : kind === BITE ? 1 - BITES : 1);
  }

  /** Fills the slots of one pair of Health values. */
  function solveCell(healthA: number, healthB: number): void {
    const cell = (healthA - 1) * strideA + (healthB - 1) * slots;
    const count = healthB === b.health ? steps.length : lasting;
    // First, what each step gains by the ways in which somebody is hurt.
    for (let n = 0; n < count; n++) {
      const step = steps[n]!;
      const thrown = throws[n]!;
      const first = step.side === 0;
      const own = first ? healthA : healthB;
      const ownStride = first ? strideA : slots;
      let value = 0;
      if (thrown !== null) {
        const other = first ? healthB : healthA;
        const otherStride = first ? slots : strideA;
        const { vampiric, health } = first ? a : b;
        value = (step.side === winner ? thrown.kills : thrown.dies)[other * thrown.width + own]!;
        value +=
          vampiric || thrown.risky || step.landings.length > 1
            ? afterBlows(
                values,
                cell,
                step,
                thrown,
                own,
                other,
                ownStride,
                otherStride,
                vampiric ? health : 0,
              )
            : afterPlainBlows(values, cell + step.landings[0]!, thrown, other, otherStride);
      } else if (step.kind === BITE) {
        value = BITES * (own > 1 ? values[cell - ownStride + step.next]! : step.side === winner ? 0 : 1);
      }
      values[cell + step.slot] = value;
    }

    for (let n = 0; n < count; n++) {
      const { slot, next, loop } = steps[n]!;
      if (loop === null) {
        values[cell + slot]! += unhurt[n]! * values[cell + next]!;
        continue;
      }
      let [sum, round] = [0, 1];
      for (let on = 0; on < loop.length; on++) {
        sum += round * values[cell + loop[on]!.slot]!;
        // A loop's other steps follow its head in the plan, last first.
        round *= unhurt[on === 0 ? n : n + loop.length - on]!;
      }
      // A loop in which nobody can be hurt is a draw.
      values[cell + slot] = sum === 0 ? 0 : sum / (1 - round);
    }

    for (let n = 0; n < blends.length; n++) {
      const { slot, slots: from, chances } = blends[n]!;
      let value = 0;
      for (let part = 0; part < from.length; part++) value += chances[part]! * values[cell + from[part]!]!;
      values[cell + slot] = value;
    }
    space.work += count;
  }

  /** Chances only rise from 0 as they are refined, so their sum shows whether any has moved. */
  function sumOf(healthA: number, healthB: number): number {
    const cell = (healthA - 1) * strideA + (healthB - 1) * slots;
    let sum = 0;
    for (let n = 0; n < lasting; n++) sum += values[cell + steps[n]!.slot]!;
    return sum;
  }

  // Vampiric never restores more than it takes, so the total Health never rises.
  for (let total = 2; total <= a.health + b.health; total++) {
    const low = Math.max(1, total - b.health);
    const high = Math.min(a.health, total - 1);
    for (let falling = a.vampiric, moved = 1; moved > SETTLED; falling = !falling) {
      moved = 0;
      for (let n = 0; n <= high - low; n++) {
        const healthA = falling ? high - n : low + n;
        const before = bothHeal ? sumOf(healthA, total - healthA) : 0;
        solveCell(healthA, total - healthA);
        if (bothHeal) moved += sumOf(healthA, total - healthA) - before;
      }
    }
  }

  const chances = [0, 0];
  for (let cell = strideA - slots; cell < strideA * a.health; cell += strideA) {
    chances.push(values[cell + starts[0]]!, values[cell + starts[1]]!);
  }
  return chances;
}

/** What the blows that leave both standing are worth, with no Counter, Vampiric or Knockback. */
function afterPlainBlows(
  values: Float64Array,
  at: number,
  thrown: Throw,
  other: number,
  stride: number,
): number {
  const { chances, width } = thrown;
  let value = 0;
  for (let dealt = Math.min(thrown.mostDealt, other - 1); dealt > 0; dealt--) {
    value += chances[dealt * width]! * values[at - dealt * stride]!;
  }
  return value;
}

/** What the blows that leave both standing are worth. */
function afterBlows(
  values: Float64Array,
  cell: number,
  { next, landings }: Step,
  { chances, width, mostDealt, mostCountered }: Throw,
  own: number,
  other: number,
  ownStride: number,
  otherStride: number,
  restoresTo: number,
): number {
  let value = 0;
  for (let countered = Math.min(mostCountered[0]!, own - 1); countered > 0; countered--) {
    value += chances[countered]! * values[cell - countered * ownStride + next]!;
  }
  for (let dealt = Math.min(mostDealt, other - 1); dealt > 0; dealt--) {
    const row = dealt * ROW;
    const furthest = Math.min(dealt, landings.length - 1);
    for (let countered = Math.min(mostCountered[dealt]!, own - 1); countered >= 0; countered--) {
      const most = Math.max(Math.min(dealt, restoresTo - own + countered), 0);
      let to = cell - dealt * otherStride - countered * ownStride;
      let blow = 0;
      for (let restored = 0; restored <= most; restored++, to += ownStride) {
        let landed = PUSHES_AT_LEAST[row + furthest]! * values[to + landings[furthest]!]!;
        for (let pushes = 0; pushes < furthest; pushes++) {
          landed += PUSHES[row + pushes]! * values[to + landings[pushes]!]!;
        }
        blow += landed * (restored < most ? RESTORES[row + restored]! : RESTORES_AT_LEAST[row + restored]!);
      }
      value += blow * chances[dealt * width + countered]!;
    }
  }
  return value;
}
