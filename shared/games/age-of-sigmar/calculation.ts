import { amountField, modifierField, rollField } from '../../attacks/arguments';
import { amountArgument, NEVER } from '../../attacks/rolls';
import type { JsonObject } from '../../base/json';
import { mapped } from '../../dice/sums';
import { countField } from '../../rules/plain-fields';
import type { Calculation } from '../../rules/rule-set';
import { numbersOf, PLAIN_ATTACK, solve } from './attack';
import { attackSequence, type Crit, type Numbers } from './procedure';

export const MODIFIERS = [
  modifierField('hitModifier', 'Modifier to hit'),
  modifierField('woundModifier', 'Modifier to wound'),
  modifierField('saveModifier', 'Modifier to save'),
];

function numbersIn(values: JsonObject): Numbers {
  const number = (id: string): number => Number(values[id]);
  const attack = {
    ...PLAIN_ATTACK,
    attacks: amountArgument(values, 'attacks'),
    damage: amountArgument(values, 'damage'),
    hit: number('hit'),
    wound: number('wound'),
    rend: number('rend'),
    crit: values.crit as Crit,
    hitModifier: number('hitModifier'),
    woundModifier: number('woundModifier'),
    saveModifier: number('saveModifier'),
  };
  return numbersOf(attack, number('count'), { save: number('save'), ward: number('ward') });
}

export const CALCULATION: Calculation = {
  id: 'attack',
  name: 'An attack',
  counts: 'damage points',
  arguments: () => [
    countField('count', 'Weapons', 500, 1),
    amountField('attacks', 'Attacks', '1'),
    rollField('hit', 'Hit', 4, 6),
    rollField('wound', 'Wound', 4, 6),
    countField('rend', 'Rend', 9),
    amountField('damage', 'Damage', '1'),
    rollField('save', 'Save', 4),
    rollField('ward', 'Ward', NEVER),
    {
      id: 'crit',
      label: 'Crit',
      type: 'pick',
      initial: 'none',
      choices: [
        { id: 'none', label: 'None' },
        { id: 'twoHits', label: '2 Hits' },
        { id: 'autoWound', label: 'Auto-wound' },
        { id: 'mortal', label: 'Mortal' },
      ],
    },
    ...MODIFIERS,
  ],
  run: (values) => attackSequence(numbersIn(values), {}),
  // Without any totals at the top that cannot happen.
  chances: (values) => mapped(solve(numbersIn(values)), (points) => points),
};
