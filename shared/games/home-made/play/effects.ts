import { note, type Procedure } from '../../../engine/procedure';
import { exposed, modelsLeft } from '../../../tracker/models';
import type { Part } from '../definition';
import { divisionByZero, evaluate, type Read } from '../formula/evaluate';
import { hasAmount } from '../mechanics';
import { addToCounter, type State, type UnitState } from './state';

interface Blow {
  by: UnitState;
  target: UnitState;
  successes: number;
  read: Read;
}

/** Wounds one model, and gives how many of the wounds it took. */
function woundOne(unit: UnitState, wounds: number): number {
  const group = exposed(unit);
  if (!group) return 0;
  const taken = Math.min(wounds, group.wounds - group.damage);
  group.damage += taken;
  if (group.damage === group.wounds) Object.assign(group, { left: group.left - 1, damage: 0 });
  return taken;
}

/** Gives the wounds that were taken. */
function harm(unit: UnitState, does: Part<'effect'>['does'], successes: number, amount: number): number {
  let taken = 0;
  if (does === 'spilling-wounds') {
    while (taken < successes * amount && modelsLeft(unit) > 0)
      taken += woundOne(unit, successes * amount - taken);
    return taken;
  }
  const blows = does === 'models' ? Math.min(successes * amount, modelsLeft(unit)) : successes;
  for (let blow = 0; blow < blows; blow++) taken += woundOne(unit, does === 'models' ? Infinity : amount);
  return taken;
}

export function* applyEffects(
  state: State,
  effects: readonly Part<'effect'>[],
  { by, target, successes, read }: Blow,
): Procedure {
  for (const effect of effects) {
    const { does, what, amount: formula } = effect;
    const amount = Math.floor(evaluate(formula, read));
    const fault = hasAmount(effect) && divisionByZero(formula, read);
    if (fault) yield note('by-zero', { text: `The effect: the formula ${fault}` });
    const before = modelsLeft(target);
    if (does === 'counter') {
      addToCounter(state, by.side, what, successes * amount);
      yield note('counted', { side: by.side, counter: what, amount: successes * amount || 0 });
    } else if (before === 0) continue;
    else if (does === 'marker') {
      target.markers[what] = true;
      yield note('marked', { unit: target.id, marker: what });
    } else if (does === 'unmarks') {
      if (target.markers[what]) yield note('unmarked', { unit: target.id, marker: what });
      target.markers[what] = false;
    } else if (does === 'routs') {
      harm(target, 'models', before, 1);
      yield note('routed', { unit: target.id });
    } else {
      const wounds = harm(target, does, successes, Math.max(amount, 0));
      yield note('harmed', { unit: target.id, wounds, models: before - modelsLeft(target) });
      if (modelsLeft(target) === 0) yield note('destroyed', { unit: target.id });
    }
  }
}
