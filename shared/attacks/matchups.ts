import { InputError } from '../base/input-error';
import type { AttackRules } from '../rules/attacks';
import type { Given } from './abilities';
import { harmOf, type Harm } from './outcome';
import { planOf, type Situation } from './plan';
import { ready } from './readiness';
import type { Side } from './sides';

export interface Matchups {
  attackers: Side[];
  targets: Side[];
  situation: Situation;
  given: Given;
}

/** What an attack comes to, or else why it cannot be worked out. */
export type Matchup = Harm | { problem: string };

/** A row for each attacker, with a place for each target. */
export function solveMatchups(
  rules: AttackRules,
  { attackers, targets, situation, given }: Matchups,
): Matchup[][] {
  const columns = targets.map((side) => ready(rules, side, given));
  return attackers.map((side) => {
    const attacker = ready(rules, side, given);
    return columns.map((target) => {
      try {
        const plan = planOf(rules, attacker, target, situation);
        return harmOf(plan.queue, plan.chances());
      } catch (error) {
        if (error instanceof InputError) return { problem: error.message };
        throw error;
      }
    });
  });
}
