import { opponentOf, type Side } from '../../../../rules/one-on-one';
import { AFTER_EFFECTS } from '../../attack';
import { chanceOfAtLeast } from '../blows';
import type { Turn } from './footwork';

// The kinds of step: a move that ends out of range, an attack, or the die that a poisoned side throws.
const WALK = 0;
export const STRIKE = 1;
export const BITE = 2;

/** For each pair of Health values, a step or a blend has one slot, which holds the chance of a win from there. */
export interface Step {
  slot: number;
  kind: number;
  side: Side;
  rushdown: number;
  /** The slot that follows when no damage is dealt. */
  next: number;
  /** The slots that follow damage, by the squares pushed. The last stands for that many or more. */
  landings: number[];
  /** Where `next` leads round to this step again: the steps of that loop, from this one on. */
  loop: Step[] | null;
}

/** The dice for Poison and Stun, as the slots that they can lead to. */
interface Blend {
  slot: number;
  slots: number[];
  chances: number[];
}

/** A duel's footwork with poison and stun spelt out, in the order in which it is solved. */
export interface Plan {
  slots: number;
  /** Each comes after its `next`, unless it heads a loop. */
  steps: Step[];
  /** How many of the steps can follow an attack. The rest are met only at full Health. */
  lasting: number;
  blends: Blend[];
  /** The slot for the opening turn, by who starts. */
  starts: [number, number];
}

export function planOf(turns: Turn[], poisons: [boolean, boolean]): Plan {
  const steps: Step[] = [];
  const blends: Blend[] = [];
  const known = new Map<string, number>();
  // Slots are numbered when first met and filled in later, since they lead round to one another.
  const recipes: ((slot: number) => void)[] = [];

  function slotFor(key: string, recipe: (slot: number) => void): number {
    if (!known.has(key)) known.set(key, recipes.push(recipe) - 1);
    return known.get(key)!;
  }

  // Below, `poisoned` has a bit for each side.
  function bitten(side: Side, poisoned: number, next: number): number {
    if (!(poisoned & (1 << side))) return next;
    return slotFor(`bite ${side} ${next}`, (slot) =>
      steps.push({ slot, kind: BITE, side, rushdown: 0, next, landings: [], loop: null }),
    );
  }

  function turnStart(index: number, poisoned: number): number {
    const turn = turns[index]!;
    const { side, rushdown } = turn;
    const move = slotFor(`move ${index} ${poisoned}`, (slot) =>
      steps.push({
        slot,
        kind: rushdown === null ? WALK : STRIKE,
        side,
        rushdown: rushdown ?? 0,
        next: turnStart(turn.next[0]!, poisoned),
        landings: rushdown === null ? [] : turn.next.map((_, pushes) => landing(turn, pushes, poisoned)),
        loop: null,
      }),
    );
    return bitten(side, poisoned, move);
  }

  function landing({ side, next, again }: Turn, pushes: number, poisoned: number): number {
    const target = opponentOf(side);
    const newlyPoisoned = poisoned | (+poisons[side] << target);
    const poison = newlyPoisoned === poisoned ? 0 : chanceOfAtLeast(AFTER_EFFECTS.poison);
    const stun = again.length === 0 ? 0 : chanceOfAtLeast(AFTER_EFFECTS.stun);
    const slots: number[] = [];
    const chances: number[] = [];
    for (const after of new Set([poisoned, newlyPoisoned])) {
      const chance = after === poisoned ? 1 - poison : poison;
      slots.push(turnStart(next[pushes]!, after));
      chances.push(chance * (1 - stun));
      if (stun === 0) continue;
      slots.push(bitten(target, after, turnStart(again[pushes]!, after)));
      chances.push(chance * stun);
    }
    if (slots.length === 1) return slots[0]!;
    return slotFor(`blend ${slots} ${chances[0]}`, (slot) => blends.push({ slot, slots, chances }));
  }

  const starts: Plan['starts'] = [turnStart(0, 0), turnStart(1, 0)];
  for (const [slot, recipe] of recipes.entries()) recipe(slot);
  return { slots: recipes.length, ...inOrder(steps, blends), blends, starts };
}

function inOrder(unordered: Step[], blends: Blend[]): Pick<Plan, 'steps' | 'lasting'> {
  const bySlot = new Map(unordered.map((step) => [step.slot, step]));
  const steps: Step[] = [];
  const seen = new Set<Step>();

  function placeFrom(slot: number): void {
    const path: Step[] = [];
    let step = bySlot.get(slot);
    for (; step && !seen.has(step); step = bySlot.get(step.next)) {
      seen.add(step);
      path.push(step);
    }
    if (step && path.includes(step))
      path.at(-1)!.loop = [path.at(-1)!, ...path.slice(path.indexOf(step), -1)];
    steps.push(...path.reverse());
  }

  for (const { kind, next, landings } of unordered) if (kind !== WALK) [next, ...landings].forEach(placeFrom);
  for (const { slots } of blends) slots.forEach(placeFrom);
  const lasting = steps.length;
  for (const { slot } of unordered) placeFrom(slot);
  return { steps, lasting };
}
