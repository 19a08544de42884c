import { InputError } from '../base/input-error';
import { copy, same, type Json, type JsonObject } from '../base/json';
import type { Correctable, GameRules } from './game-rules';
import type { Corrected } from './log';
import type { Setup } from './setup';
import { intervene, isStat, turnedRound, valueAt, withOwnLists } from './umpire';

const storedValue = ({ value, path }: Correctable, state: JsonObject): Json => value ?? valueAt(state, path);

/** A value as the player sees it. */
export function shownValue(correctable: Correctable, state: JsonObject): Json {
  return turnedRound(correctable, storedValue(correctable, state));
}

/**
 * The correction that gives these values, which are as the player sees them. Stats are set first and what is left
 * last, since each is measured against what comes before. Throws an `InputError` if they do not fit together.
 */
export function correctionTo(
  rules: GameRules,
  now: { state: JsonObject; setup: Setup },
  wanted: readonly [Correctable, Json][],
): Corrected[] {
  const [state, setup] = [copy(now.state), withOwnLists(now.setup)];
  const order = ([{ path, outOf }]: [Correctable, Json]): number =>
    isStat(path) ? 0 : outOf === undefined ? 1 : 2;
  const changed = wanted.filter(([value, shown]) => !same(shownValue(value, now.state), shown));
  return changed
    .toSorted((a, b) => order(a) - order(b))
    .map(([offered, shown]) => {
      const { path } = offered;
      const value = rules.correctable(state, setup).find((each) => same(each.path, path));
      if (!value)
        throw new InputError(`With the other changes, ${offered.subject} has no "${offered.field.label}".`);
      const to = value.outOf === undefined ? shown : value.outOf - Number(shown);
      const corrected = { path, from: storedValue(value, state), to };
      const fault = intervene(rules, setup, state, { type: 'correction', values: [corrected] });
      if (fault) throw new InputError(fault);
      return corrected;
    });
}
