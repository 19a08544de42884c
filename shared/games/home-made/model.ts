import { addedWounds } from '../../armies/stat-lines';
import type { JsonObject } from '../../base/json';
import { showMeasure } from '../../base/lengths';
import { nameOf } from '../../base/names';
import { modelSheet, type Datasheet, type StatLine } from '../../engine/datasheet';
import type { Unit } from '../../engine/setup';
import type { Definition, Part } from './definition';
import { divisionByZero, evaluate, keysIn, type Read } from './formula/evaluate';
import { keyOf } from './formula/tokens';

/** A profile as its rule set reads it. */
export interface Model {
  stats: JsonObject;
  sheet: Datasheet | undefined;
  specials: Part<'special'>[];
}

/** A number, or else what stands in its place, such as `D6`, which the players are then asked about. */
export type Value = number | { text: string };

/** An imported profile has the specials that it names, as well as those that are ticked. */
export function modelOf(definition: Definition, stats: JsonObject, sheet?: Datasheet): Model {
  const named = sheet && definition.specials.length > 0 ? namesOf(sheet) : [];
  const specials = definition.specials.filter(
    ({ id, name }) => pickedIn(stats).includes(id) || (name !== '' && named.includes(keyOf(name))),
  );
  return { stats, sheet, specials };
}

/** The models of one of a unit's members. */
export function modelIn(
  definition: Definition,
  unit: Pick<Unit, 'members' | 'datasheet'>,
  member: number,
): Model {
  return modelOf(definition, unit.members[member]!.stats, modelSheet(unit.members[member]!, unit));
}

/** The keys of all that an imported profile has: its rules, weapons, keywords and equipment. */
export function namesOf({ abilities, weapons, keywords, equipment }: Datasheet): string[] {
  return [...[...abilities, ...weapons].map(({ name }) => name), ...keywords, ...equipment].map(keyOf);
}

export function pickedIn({ specials }: JsonObject): unknown[] {
  return Array.isArray(specials) ? specials : [];
}

export function statOf(values: JsonObject, { id, initial }: Part<'stat'>): number {
  const value = values[id];
  return typeof value === 'number' ? value : initial;
}

const keysOf = ({ name, short }: Part<'stat'>): string[] => [name, short].map(keyOf).filter(Boolean);

/** A stat by either of its names: from imported lines where there are any, and otherwise from `values`. */
export function statNamed(
  stats: readonly Part<'stat'>[],
  key: string,
  values: JsonObject,
  lines?: readonly StatLine[],
): Value | undefined {
  const stat = stats.find((each) => keysOf(each).includes(key));
  if (!lines) return stat && statOf(values, stat);
  const keys = stat ? keysOf(stat) : [key];
  const found = lines.flatMap((line) => line.values).find(({ label }) => keys.includes(keyOf(label)));
  return found && (found.number ?? { text: found.value });
}

/** What a name means for one model. */
export function modelValue(
  definition: Definition,
  { stats, sheet, specials }: Model,
  key: string,
): Value | undefined {
  const stat = statNamed(definition.stats, key, stats, sheet?.lines);
  if (stat !== undefined) return stat;
  const special = definition.specials.find(({ name }) => keyOf(name) === key);
  if (special) return Number(specials.includes(special));
  return sheet && namesOf(sheet).includes(key) ? 1 : undefined;
}

/** For a formula about one model. Whatever is no number counts as 0. */
export function modelReader(definition: Definition, model: Model): Read {
  return (key) => {
    const value = modelValue(definition, model, key);
    return typeof value === 'number' ? value : 0;
  };
}

export function workOut(definition: Definition, model: Model, formula: string): number {
  return evaluate(formula, modelReader(definition, model));
}

export const MOST_WOUNDS = 999;

/** An imported model keeps the wounds that it came with, unless the formula can be worked out from its stats. */
export function keepsOwnWounds(definition: Definition, model: Model): boolean {
  const keys = keysIn(definition.wounds);
  const readable =
    keys.length > 0 && keys.every((key) => typeof modelValue(definition, model, key) === 'number');
  return !!model.sheet && !readable;
}

export function woundsOf(definition: Definition, model: Model): number {
  const wounds = keepsOwnWounds(definition, model)
    ? (model.sheet!.wounds ?? 1)
    : workOut(definition, model, definition.wounds) + addedWounds(model.sheet?.lines ?? []);
  return Math.min(Math.max(Math.floor(wounds), 1), MOST_WOUNDS);
}

/** The formulas about one model that divide by zero for this one, each with the part of the editor that has it. */
export function divisionsByZero(
  definition: Definition,
  model: Model,
): { section: 'stats' | 'specials' | 'army' | 'turn'; name: string; text: string }[] {
  const { wounds, points, turn } = definition;
  const formulas = [
    ['stats', 'Wounds', keepsOwnWounds(definition, model) ? '' : wounds],
    ['army', 'Points', model.sheet ? '' : points],
    ...(model.sheet ? [] : model.specials).map(
      (each) => ['specials', `Cost of ${nameOf(each)}`, each.cost] as const,
    ),
    ['turn', 'Initiative', turn.order === 'initiative' ? turn.initiativeBonus : ''],
  ] as const;
  return formulas.flatMap(([section, name, formula]) => {
    const fault = divisionByZero(formula, modelReader(definition, model));
    return fault ? { section, name, text: `${name}: the formula ${fault}` } : [];
  });
}

export function shownStat(values: JsonObject, stat: Part<'stat'>, measure = showMeasure): string {
  return measure(statOf(values, stat), stat.suffix);
}

export function shortName({ name, short }: Part<'stat'>): string {
  return short.trim() || name.trim() || '?';
}
