import { accepts, describeAccepted } from '../base/fields';
import { copy, same, type Json, type JsonObject } from '../base/json';
import type { Aside } from './asides';
import { statValue } from './datasheet';
import type { Correctable, GameRules, Path } from './game-rules';
import type { Corrected, Intervention } from './log';
import type { Setup, Unit } from './setup';
import { writeOnSheet } from './sheet/sheet';

export interface Marks {
  markers: string[];
  note: string;
}

/** What the players have added to a game. It lives in the state, under `umpire`, so that it is undone with it. */
interface Additions {
  marks: Record<string, Marks>;
  reinforcements: { side: number; unit: Unit }[];
  /** Corrections to the stats in the frozen set-up, in the order in which they were made. */
  stats?: Amendment[];
}

type Amendment = Pick<Corrected, 'path' | 'to'>;

export function additionsIn(state: JsonObject): Additions {
  return (state.umpire as unknown as Additions | undefined) ?? { marks: {}, reinforcements: [] };
}

/** A set-up whose units can be added to or replaced without touching the given one. */
export function withOwnLists(setup: Setup): Setup {
  return { ...setup, sides: setup.sides.map((force) => ({ ...force, units: [...force.units] })) };
}

/** The set-up with every unit that has come on since. */
export function withReinforcements(frozen: Setup, state: JsonObject): Setup {
  const setup = withOwnLists(frozen);
  for (const { side, unit } of additionsIn(state).reinforcements) setup.sides[side]?.units.push(unit);
  return setup;
}

export function withCorrectedStats(uncorrected: Setup, state: JsonObject): Setup {
  const setup = withOwnLists(uncorrected);
  for (const amendment of additionsIn(state).stats ?? []) amend(setup, amendment);
  return setup;
}

/** The set-up that the rules play by in this state. */
export function setupAt(frozen: Setup, state: JsonObject): Setup {
  return withCorrectedStats(withReinforcements(frozen, state), state);
}

/** `within` leads from the member, to its `stats` or its `datasheet`. */
export function statPath(unitId: string, member: number, ...within: Path): Path {
  return ['stats', unitId, member, ...within];
}

export function isStat(path: Path): boolean {
  return path[0] === 'stats';
}

function amend({ sides }: Setup, { path: [, unitId, member, ...within], to }: Amendment): void {
  for (const { units } of sides) {
    const at = units.findIndex(({ id }) => id === unitId);
    if (at < 0) continue;
    units[at] = copy(units[at]!);
    const own = units[at].members[Number(member)] as unknown as JsonObject;
    const cell = within.slice(0, -1);
    // A datasheet's value is typed as text, and its number must follow.
    if (within[0] === 'datasheet' && within.at(-1) === 'value')
      setAt(own, cell, statValue(String(valueAt(own, [...cell, 'label'])), String(to)));
    else setAt(own, within, to);
  }
}

function setAt(values: JsonObject, path: Path, to: Json): void {
  (valueAt(values, path.slice(0, -1)) as JsonObject)[path.at(-1)!] = copy(to);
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
    return (
      correct(rules, withOwnLists(setup), copy(state), input.values) ??
      correct(rules, setup, state, input.values)
    );
  }
  if (input.type === 'aside') return markHidden(state, input.aside);
  if (input.type === 'sheet') return writeOnSheet(state, setup, input.edit);
  if (input.type === 'reinforcement') return bringOn(rules, setup, state, copy(input));
  const additions = additionsIn(state);
  additions.marks[input.unit] = { markers: [...input.markers], note: input.note };
  state.umpire = additions as unknown as JsonObject;
  return null;
}

/** Adds a unit to `state` and `setup`, or says why it cannot. A rule may call it too, and name the zone that it enters by. */
export function bringOn(
  rules: GameRules,
  setup: Setup,
  state: JsonObject,
  { side, unit, zone }: { side: number; unit: Unit; zone?: string },
): string | null {
  if (!rules.reinforce || !setup.sides[side]) return 'This game takes no reinforcements.';
  if (setup.sides.some(({ units }) => units.some(({ id }) => id === unit.id)))
    return 'That unit is already in the game.';
  const additions = additionsIn(state);
  setup.sides[side].units.push(unit);
  additions.reinforcements.push({ side, unit });
  rules.reinforce(state, setup, side, unit, zone);
  state.umpire = additions as unknown as JsonObject;
  return null;
}

const HIDDEN = 'Hidden';

/** Asides live in the log. All that the state shows of them is which units are under markers, and never under which. */
function markHidden(state: JsonObject, aside: Aside): null {
  const things = aside.is === 'hide' ? aside.things : aside.is === 'spot' && aside.found ? [aside.found] : [];
  for (const { unit } of things) {
    if (unit === null) continue;
    const additions = additionsIn(state);
    const { markers = [], note = '' } = additions.marks[unit] ?? {};
    const others = markers.filter((marker) => marker !== HIDDEN);
    additions.marks[unit] = { markers: aside.is === 'hide' ? [...others, HIDDEN] : others, note };
    state.umpire = additions as unknown as JsonObject;
  }
  return null;
}

function correct(rules: GameRules, setup: Setup, state: JsonObject, values: Corrected[]): string | null {
  for (const { path, to } of values) {
    const known = rules.correctable(state, setup).find((value) => same(value.path, path));
    if (!known) return 'That value is not in the game any more.';
    const { field } = known;
    if (!accepts(field, known.outOf === undefined ? to : known.outOf - Number(to)))
      return `${field.label} must be ${describeAccepted(field)}.`;
    if (isStat(path)) {
      const additions = additionsIn(state);
      const amendment = copy({ path, to });
      additions.stats = [...(additions.stats ?? []), amendment];
      state.umpire = additions as unknown as JsonObject;
      amend(setup, amendment);
    } else setAt(state, path, to);
    rules.afterCorrection?.(state, setup, path);
  }
  return null;
}

/** What is left for what is lost, and back again. Any other value is shown as it is stored. */
export function turnedRound({ outOf }: Correctable, value: Json): Json {
  return outOf !== undefined && typeof value === 'number' ? Math.max(outOf - value, 0) : value;
}
