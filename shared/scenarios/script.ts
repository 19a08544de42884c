import { withRetired } from '../armies/inventions';
import { copy, type JsonObject } from '../base/json';
import { nameOf } from '../base/names';
import { validate } from '../base/validate';
import type { Setup } from '../engine/setup';
import { missionSchema } from '../engine/sheet/mission';
import { SCORED_ID } from '../rules/games';
import type { Playable } from '../rules/rule-set';
import type { Board } from '../table/terrain';
import { mapFor } from './briefing';
import { scenarioSchema, type Scenario } from './scenario';

/** What a set-up or an event holds, as `scenario.script`: a copy, which no later edit of the scenario changes. */
export function asScript(scenario: Scenario): JsonObject {
  const { sides, ...rest } = scenarioSchema.omit({ definition: true }).parse(scenario);
  return copy({ ...rest, sides: sides.map((side) => ({ ...side, units: [] })) }) as unknown as JsonObject;
}

const scripts = new WeakMap<object, Scenario>();

/** Null in a game without a scenario. A set-up is frozen, so its script is read once. */
export function scriptOf({ scenario: { script } }: Pick<Setup, 'scenario'>): Scenario | null {
  if (typeof script !== 'object' || script === null) return null;
  if (!scripts.has(script)) scripts.set(script, validate(scenarioSchema, script, 'This game’s scenario'));
  return scripts.get(script)!;
}

/** A game's board as its players see it. */
export function openBoard(setup: Setup, board: Board): Board {
  const script = scriptOf(setup);
  return script ? mapFor(script, undefined, board) : board;
}

/** What rule sets call their own limit, among their options or what the players agree. */
const LIMITS = ['rounds', 'turns'];
/** What players would otherwise agree before a game. */
export const SETTLED = [...LIMITS, 'objective'];

/** What a rule set calls the time in which everyone gets to act. */
export function turnNoun(rules: Playable, options: JsonObject): string {
  const fields = [...rules.options, ...(rules.game.scenario?.(options) ?? [])];
  return rules.id === SCORED_ID || fields.some(({ id }) => id === 'rounds') ? 'round' : 'turn';
}

/** The options under which a scenario's own troop types play as themselves. */
export function optionsFor(scenario: Scenario | undefined, rules: Playable, options: JsonObject): JsonObject {
  return scenario?.inventions ? withRetired(rules, options, [scenario.inventions]) : options;
}

/** A set-up with its scenario's turn limit, and a score sheet that has a line for each objective. */
export function onItsTerms(rules: Playable, setup: Setup): Setup {
  const script = scriptOf(setup);
  if (!script) return setup;
  const { turns, objectives } = script;
  const limitAmong = (fields: readonly { id: string }[] = []): JsonObject =>
    Object.fromEntries(fields.flatMap(({ id }) => (LIMITS.includes(id) ? [[id, turns]] : [])));
  const judged = objectives.length > 0;
  const lines = objectives.map(({ id, name }) => ({ id, name }));
  const mission = judged
    ? missionSchema.parse({ name: nameOf(script), rounds: turns, lines })
    : setup.sheet && { ...setup.sheet.mission, rounds: turns };
  return {
    ...setup,
    options: { ...optionsFor(script, rules, setup.options), ...limitAmong(rules.options) },
    scenario: {
      ...setup.scenario,
      ...limitAmong(rules.game.scenario?.(setup.options)),
      objective: nameOf(script),
      judged,
    },
    ...(mission && { sheet: { seats: [{}, {}], minutes: 0, minutesEach: 0, ...setup.sheet, mission } }),
  };
}
