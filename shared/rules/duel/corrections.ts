import type { Correctable } from '../../engine/game-rules';
import type { Field } from '../../fields';
import { namesOf, SIDES } from '../one-on-one';
import { duelOf, type DuelSetup } from './combatant';
import { SIDE_IDS } from './state';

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
    return fields.map((field) => ({ path: ['sides', side, field.id], subject: names[side], field }));
  });
  const choices = SIDES.map((side) => ({ id: SIDE_IDS[side], label: names[side] }));
  const whoseTurn: Field = { id: 'active', label: 'Whose turn', type: 'pick', initial: SIDE_IDS[0], choices };
  return [...conditions, { path: ['active'], subject: 'Game', field: whoseTurn, endsStep: true }];
}
