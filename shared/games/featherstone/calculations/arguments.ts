import type { Field } from '../../../base/fields';
import { countField } from '../../../rules/plain-fields';
import type { Calculation } from '../../../rules/rule-set';
import type { Options } from '../options';
import type { Period, Troop } from '../period';
import type { Thrower } from '../play/rolls';
import { troopOf, type Stats } from '../squad';

export type Odds = Calculation<Options, Stats>;

export const ANYONE: Thrower = { side: null };

export function count(id: string, label: string, initial: number, max = 300): Field {
  return countField(id, label, max, 1, initial);
}

export function oneOf(id: string, label: string, items: readonly { id: string; name: string }[]): Field {
  return {
    type: 'pick',
    id,
    label,
    initial: items[0]!.id,
    choices: items.map(({ id, name }) => ({ id, label: name })),
  };
}

export function yesOrNo(id: string, label: string): Field {
  return oneOf(id, label, [
    { id: 'no', name: 'No' },
    { id: 'yes', name: 'Yes' },
  ]);
}

export const FIGURES = count('figures', 'Figures', 20);
export const COVER = yesOrNo('cover', 'Target under cover');

/** Fills `target` from a profile that is of one of these troop types. */
export function targetAmong(period: Period, troops: Troop[]): Odds['asTarget'] {
  return ({ stats }) => {
    const troop = troopOf(period, stats);
    return troops.includes(troop) ? [{ values: { target: troop.id } }] : [];
  };
}
