import type { Field } from '../../base/fields';
import type { Correctable } from '../../engine/game-rules';
import { statCorrections } from '../../rules/correctables';
import { namesOf, SIDES } from '../../rules/one-on-one';
import { duelOf, type DuelSetup } from './combatant';
import { duelFields } from './profile';
import { SIDE_IDS, type DuelState } from './state';

/** Well beyond what can be built, since the umpire is not held to that. */
const HIGHEST_STAT = 20;

function statFields({ options }: DuelSetup): Field[] {
  return duelFields(options).map((field) => {
    if (field.type !== 'number') return field;
    const label = field.id === 'health' ? 'Full Health' : field.label;
    return { ...field, label, min: Math.min(field.min, 1), max: Math.max(field.max, HIGHEST_STAT) };
  });
}

export function capHealth({ sides }: DuelState, setup: DuelSetup): void {
  const { combatants } = duelOf(setup);
  for (const side of SIDES) sides[side].health = Math.min(sides[side].health, combatants[side].health);
}

export function duelCorrections(setup: DuelSetup): Correctable[] {
  const { combatants, options } = duelOf(setup);
  const names = namesOf(setup);
  const conditions = SIDES.flatMap((side) => {
    const { health } = combatants[side];
    const fields: Field[] = [
      { id: 'health', label: 'Health', type: 'number', initial: health, min: 0, max: health },
      { id: 'square', label: 'Square', type: 'number', initial: 1, min: 1, max: options.stripLength },
      { id: 'poisoned', label: 'Poisoned', type: 'toggle', initial: false },
      { id: 'stunned', label: 'Stunned', type: 'toggle', initial: false },
    ];
    const stats = statCorrections(setup.sides[side]!.units[0]!, () => statFields(setup));
    return [...fields.map((field) => ({ path: ['sides', side, field.id], field })), ...stats].map(
      (value) => ({ ...value, subject: names[side] }),
    );
  });
  const choices = SIDES.map((side) => ({ id: SIDE_IDS[side], label: names[side] }));
  const whoseTurn: Field = { id: 'active', label: 'Whose turn', type: 'pick', initial: SIDE_IDS[0], choices };
  return [...conditions, { path: ['active'], subject: 'Game', field: whoseTurn, endsStep: true }];
}
