import { reviewForce } from '../armies/review';
import { withInitials, type Field } from '../base/fields';
import { copy, type Json, type JsonObject } from '../base/json';
import { nameOf } from '../base/names';
import type { Force, Setup, Unit } from '../engine/setup';
import type { RuleSet } from '../rules/rule-set';
import { several } from '../rules/wording';
import type { Scenario } from './scenario';

export function figuresIn(units: readonly Unit[]): number {
  return units.flatMap(({ members }) => members).reduce((sum, { count }) => sum + count, 0);
}

/** A file may lack a value, or have one of the wrong sort, and the field's initial one is then played. */
function filled(fields: readonly Field[], values: JsonObject): JsonObject {
  const sortOf = (value: Json): string =>
    Array.isArray(value) || value === null ? `${!!value}` : typeof value;
  const fits = ([id, value]: [string, Json]): boolean =>
    fields.every((field) => field.id !== id || sortOf(field.initial) === sortOf(value));
  return withInitials(fields, Object.fromEntries(Object.entries(values).filter(fits)));
}

/** A scenario's units, with every stat that their rule set has. */
export function playableUnits(units: readonly Unit[], rules: RuleSet, options: JsonObject): Unit[] {
  const fields = rules.profile.fields(options);
  return units.map((unit) => ({
    ...unit,
    members: unit.members.map((member) => ({ ...member, stats: filled(fields, member.stats) })),
  }));
}

/** What a side starts with, unless its player brings an army. */
export function forceOf({ sides }: Scenario, side: number, rules: RuleSet, options: JsonObject): Force {
  const { colour, traits, units } = sides[side]!;
  const numbered = units.map((unit, index) => ({ ...unit, id: `scenario-${side}-${index}` }));
  const name = nameOf(sides[side]!);
  return { armyId: null, name, colour, traits, units: playableUnits(numbered, rules, options) };
}

/** The units that may come on for a side, which are its secret. */
export function reinforcementsOf(
  { arrivals }: Scenario,
  side: number,
  rules: RuleSet,
  options: JsonObject,
): Unit[] {
  const units = arrivals.flatMap((arrival) => (arrival.side === side ? arrival.units : []));
  const numbered = units.map((unit, index) => ({ ...unit, id: `arrival-${side}-${index}` }));
  return playableUnits(numbered, rules, options);
}

/** A copy that refers to nothing in the library, and so can be kept in a scenario and sent to others. */
export function detached({ name, traits, members, datasheet }: Unit): Unit {
  const own = members.map((member) => ({ ...member, profileId: '' }));
  return copy({ id: '', name, traits, members: own, ...(datasheet && { datasheet }) });
}

/** What a force counts as against a budget. */
export function sizeOf(force: Force, rules: RuleSet, options: JsonObject): { size: number; noun: string } {
  const { cost } = reviewForce(force, rules, options);
  return cost ? { size: cost, noun: 'point' } : { size: figuresIn(force.units), noun: 'figure' };
}

/** Where the armies that were brought do not suit a scenario. None of it stops the game. */
export function forceWarnings(scenario: Scenario, rules: RuleSet, { sides, options }: Setup): string[] {
  return scenario.sides.flatMap(({ budget }, side) => {
    const force = sides[side]!;
    const { size, noun } = sizeOf(force, rules, options);
    const allowed = budget || sizeOf(forceOf(scenario, side, rules, options), rules, options).size;
    const over =
      allowed > 0 && size > allowed
        ? [`${force.name} has ${several(size, noun)}, and the scenario allows ${allowed}.`]
        : [];
    const missing = scenario.objectives.filter(
      ({ for: kind, unit, side: scorer }) =>
        kind === 'destroy' &&
        scorer !== side &&
        scenario.sides[side]!.units.some(({ name }) => name === unit) &&
        !force.units.some(({ name }) => name === unit),
    );
    return [
      ...over,
      ...missing.map(
        (each) => `${force.name} has no unit called ${each.unit}, so “${nameOf(each)}” cannot score.`,
      ),
    ];
  });
}
