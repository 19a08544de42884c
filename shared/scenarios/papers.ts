import type { JsonObject } from '../base/json';
import { nameOf } from '../base/names';
import type { Force, Setup } from '../engine/setup';
import type { Playable } from '../rules/rule-set';
import type { Board } from '../table/terrain';
import { mapFor, openBriefing, secretBriefing, umpiresNotes, type Section } from './briefing';
import { forceOf, sizeOf } from './forces';
import type { Scenario } from './scenario';
import { scriptOf, turnNoun } from './script';

/** All that is read of a scenario, sorted by who may read it. */
export interface Papers {
  title: string;
  /** As both sides know it. */
  map: Board;
  length: { turns: number; noun: string };
  open: Section[];
  sides: { name: string; colour: string; secret: Section[]; map: Board }[];
  umpire: { secret: Section[]; map: Board };
}

/** `forces` are those of a game, which may not be the scenario's own. */
export function papersOf(scenario: Scenario, rules: Playable, options: JsonObject, forces?: Force[]): Papers {
  const noun = turnNoun(rules, options);
  const sideAt = (side: 0 | 1): Scenario['sides'][0] => ({
    ...scenario.sides[side],
    ...(forces && { budget: 0, units: forces[side]!.units, colour: forces[side]!.colour }),
  });
  const played: Scenario = { ...scenario, sides: [sideAt(0), sideAt(1)] };
  return {
    title: nameOf(scenario),
    map: mapFor(scenario),
    length: { turns: scenario.turns, noun },
    open: openBriefing(played, noun),
    sides: played.sides.map((each, side) => ({
      name: nameOf(each),
      colour: each.colour,
      secret: secretBriefing(played, side, noun, budgetNoun(scenario, side, rules, options)),
      map: mapFor(scenario, side),
    })),
    umpire: { secret: umpiresNotes(played, noun), map: scenario.map },
  };
}

/** A side without a sample force goes by whether its game's kit has a price. */
export function budgetNoun(scenario: Scenario, side: number, rules: Playable, options: JsonObject): string {
  const force = forceOf(scenario, side, rules, options);
  if (force.units.length > 0) return sizeOf(force, rules, options).noun;
  const stats = rules.army.kit?.[0]?.members[0]?.stats;
  return stats && rules.profile.assess(stats, options).cost === null ? 'figure' : 'point';
}

export function papersOfGame(rules: Playable, setup: Setup): Papers | undefined {
  const script = scriptOf(setup);
  return script ? papersOf(script, rules, setup.options, setup.sides) : undefined;
}
