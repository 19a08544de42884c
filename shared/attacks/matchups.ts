import { InputError } from '../base/input-error';
import type { AttackRules } from '../rules/attacks';
import type { Given } from './abilities';
import { harmOf, type Harm } from './outcome';
import { planOf, type Plan, type Situation } from './plan';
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

export interface Grid {
  /** A row for each attacker, with a place for each target. */
  rows: Matchup[][];
  /** The ids of the facts that matter to any of them. */
  asks: string[];
}

export function solveMatchups(rules: AttackRules, { attackers, targets, situation, given }: Matchups): Grid {
  const columns = targets.map((side) => ready(rules, side, given));
  const asks = new Set<string>();
  const rows = attackers.map((side) => {
    const attacker = ready(rules, side, given);
    return columns.map((target): Matchup => {
      const solved = solvedOr(rules, attacker, target, situation);
      if ('problem' in solved) return solved;
      for (const { id } of solved.plan.asks) asks.add(id);
      return harmOf(solved.plan.queue, solved.chances);
    });
  });
  return { rows, asks: [...asks] };
}

/** One attack with the chance of each number of wounds lost, or else why it cannot be worked out. */
export function solvedOr(
  ...given: Parameters<typeof planOf>
): { plan: Plan; chances: number[] } | { problem: string } {
  try {
    const plan = planOf(...given);
    return { plan, chances: plan.chances() };
  } catch (error) {
    if (error instanceof InputError) return { problem: error.message };
    throw error;
  }
}
