import { note, type Procedure } from '../../engine/procedure';
import { exposed, modelsLeft, sizeOf, type Group } from '../models';
import type { Table, UnitInPlay } from './state';

/** The damage of one attack. */
interface Blow {
  damage: number;
  /** Which of the unit's members takes it, while any of those stands. Otherwise it is the one that is `exposed`. */
  member?: number;
  /** What is left over when a model falls goes on to the next, and is not lost. */
  spills?: boolean;
}

/** Deals blows to a unit, in order, and notes it in the log with the unit that they are `by`. Gives the models slain. */
export function* applyDamage(
  { state }: Table,
  id: string,
  blows: readonly Blow[],
  by?: string,
): Procedure<number> {
  const unit = state.units[id]!;
  const before = modelsLeft(unit);
  let wounds = 0;
  for (const { damage, member = -1, spills } of blows) {
    for (let left = damage; left > 0;) {
      const group = unit.groups[member]?.left ? unit.groups[member] : exposed(unit);
      if (!group) break;
      const taken = Math.min(left, group.wounds - group.damage);
      group.damage += taken;
      if (group.damage === group.wounds) [group.left, group.damage] = [group.left - 1, 0];
      wounds += taken;
      left = spills ? left - taken : 0;
    }
  }
  const slain = before - modelsLeft(unit);
  const about = { wounds, slain, left: modelsLeft(unit), of: sizeOf(unit) };
  yield note('damage', { target: id, ...(by && { unit: by }), ...about });
  return slain;
}

export const isHurt = ({ left, of, damage }: Group): boolean => left < of || damage > 0;

/** The group that gets a wound back, so that healing retraces the steps of wounding. */
export function nextHealed({ groups }: UnitInPlay): Group | undefined {
  return groups.filter(isHurt).sort((a, b) => b.damage - a.damage || a.of - b.of || a.left - b.left)[0];
}

/** Gives one wound back. With nobody wounded, a fallen model stands again with one. */
export function heal(group: Group): void {
  if (group.damage > 0) group.damage -= 1;
  else [group.left, group.damage] = [group.left + 1, group.wounds - 1];
}
