import { accepts, describeAccepted } from '../fields';
import { copy, same, type Json, type JsonObject } from '../json';
import type { GameRules } from './game-rules';
import type { Corrected, Intervention } from './log';
import type { Setup, Unit } from './setup';

export interface Marks {
  markers: string[];
  note: string;
}

/** What the players have added to a game. It lives in the state, under `umpire`, so that it is undone with it. */
interface Additions {
  marks: Record<string, Marks>;
  reinforcements: { side: number; unit: Unit }[];
}

export function additionsIn(state: JsonObject): Additions {
  return (state.umpire as unknown as Additions | undefined) ?? { marks: {}, reinforcements: [] };
}

/** The set-up with every unit that has come on since. Its lists of units are its own. */
export function withReinforcements(setup: Setup, state: JsonObject): Setup {
  const sides = setup.sides.map((force) => ({ ...force, units: [...force.units] }));
  for (const { side, unit } of additionsIn(state).reinforcements) sides[side]?.units.push(unit);
  return { ...setup, sides };
}

export function valueAt(state: Json, path: readonly (string | number)[]): Json {
  return path.reduce<Json>((value, key) => (value as JsonObject | null)?.[key] ?? null, state);
}

/** Carries out an intervention on `state` and `setup`, or changes nothing and says why it cannot. */
export function intervene(
  rules: GameRules,
  setup: Setup,
  state: JsonObject,
  input: Intervention,
): string | null {
  if (input.type === 'correction') {
    // It is tried on a copy first, so that a fault in one value leaves the others alone.
    return correct(rules, setup, copy(state), input.values) ?? correct(rules, setup, state, input.values);
  }
  const additions = additionsIn(state);
  if (input.type === 'marks') {
    additions.marks[input.unit] = { markers: [...input.markers], note: input.note };
  } else {
    const { side, unit } = copy(input);
    if (!rules.reinforce || !setup.sides[side]) return 'This game takes no reinforcements.';
    if (setup.sides.some(({ units }) => units.some(({ id }) => id === unit.id)))
      return 'That unit is already in the game.';
    setup.sides[side].units.push(unit);
    additions.reinforcements.push({ side, unit });
    rules.reinforce(state, setup, side, unit);
  }
  state.umpire = additions as unknown as JsonObject;
  return null;
}

function correct(rules: GameRules, setup: Setup, state: JsonObject, values: Corrected[]): string | null {
  for (const { path, to } of values) {
    const field = rules.correctable(state, setup).find((value) => same(value.path, path))?.field;
    if (!field) return 'That value is not in the game any more.';
    if (!accepts(field, to)) return `${field.label} must be ${describeAccepted(field)}.`;
    (valueAt(state, path.slice(0, -1)) as JsonObject)[path.at(-1)!] = copy(to);
  }
  return null;
}
