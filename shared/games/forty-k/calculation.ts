import { amountField, modifierField, rollField } from '../../attacks/arguments';
import { frontsOf, slainChances } from '../../attacks/outcome';
import { amountArgument, NEVER, refuseOver, type Reroll } from '../../attacks/rolls';
import type { Field } from '../../base/fields';
import type { JsonObject } from '../../base/json';
import { countField, toggleField } from '../../rules/plain-fields';
import type { Calculation } from '../../rules/rule-set';
import type { Edition } from './editions';
import { numbersOf, PLAIN_ATTACK } from './numbers';
import { attackSequence } from './procedure';
import type { Numbers } from './schema';
import { solve } from './solver';

const rerollField = (id: string, label: string): Field => ({
  id,
  label,
  type: 'pick',
  initial: 'none',
  choices: [
    { id: 'none', label: 'None', aliases: ['no'] },
    { id: 'ones', label: '1s' },
    { id: 'failed', label: 'Failures' },
  ],
});

/** What a stratagem or an aura most often does. */
export const MODIFIERS = [
  modifierField('hitModifier', 'Modifier to hit'),
  modifierField('woundModifier', 'Modifier to wound'),
  rerollField('rerollHits', 'Re-roll to hit'),
  rerollField('rerollWounds', 'Re-roll to wound'),
];

const MOST_WOUNDS = 2000;

const fieldsOf = (edition: Edition): Field[] => [
  countField('count', 'Weapons', 500, 1),
  amountField('attacks', 'Attacks', '1'),
  rollField('skill', 'Skill', 4, 6),
  countField('strength', 'Strength', 99, 1, 4),
  countField('ap', 'AP, without its minus', 9),
  amountField('damage', 'Damage', '1'),
  countField('models', 'Models in the target', 200, 1, 10),
  countField('wounds', 'Wounds each', 200, 1),
  countField('toughness', 'Toughness', 99, 1, 4),
  rollField('save', 'Save', 4),
  rollField('invulnerable', 'Invulnerable save', NEVER),
  rollField('feelNoPain', 'Feel No Pain', NEVER),
  rollField('criticalHit', 'Critical hit', 6, 6),
  rollField('criticalWound', 'Critical wound', 6, 6),
  amountField('sustained', 'Sustained Hits', '0'),
  ...(edition === 11 ? [countField('cleave', 'Cleave, or a greater Blast', 9)] : []),
  toggleField('blast', 'Blast'),
  toggleField('torrent', 'Torrent'),
  toggleField('lethal', 'Lethal Hits'),
  toggleField('devastating', 'Devastating Wounds'),
  toggleField('cover', 'Cover'),
  ...MODIFIERS,
];

function numbersIn(edition: Edition, values: JsonObject): Numbers {
  const number = (id: string): number => Number(values[id] ?? 0);
  refuseOver(MOST_WOUNDS, number('models') * number('wounds'), 'wounds');
  const attack = {
    ...PLAIN_ATTACK,
    attacks: amountArgument(values, 'attacks'),
    damage: amountArgument(values, 'damage'),
    sustained: amountArgument(values, 'sustained'),
    perFive: Math.max(number('blast'), number('cleave')),
    skill: number('skill'),
    strength: number('strength'),
    ap: number('ap'),
    criticalHit: number('criticalHit'),
    criticalWound: number('criticalWound'),
    hitBonus: number('hitModifier'),
    woundModifier: number('woundModifier'),
    rerollHits: values.rerollHits as Reroll,
    rerollWounds: values.rerollWounds as Reroll,
    torrent: !!values.torrent,
    lethal: !!values.lethal,
    devastating: !!values.devastating,
    cover: !!values.cover,
  };
  const defence = {
    toughness: number('toughness'),
    save: number('save'),
    invulnerable: number('invulnerable'),
    feelNoPain: number('feelNoPain'),
    lessDamage: 0,
  };
  const model = { wounds: number('wounds'), leader: false, defence };
  return numbersOf(
    edition,
    attack,
    number('count'),
    Array.from({ length: number('models') }, () => model),
  );
}

export function calculationOf(edition: Edition): Calculation {
  return {
    id: 'attack',
    name: 'An attack',
    counts: 'models slain',
    bounded: true,
    arguments: () => fieldsOf(edition),
    *run(values) {
      const numbers = numbersIn(edition, values);
      const lost = yield* attackSequence(numbers, 0, {});
      return frontsOf(numbers.guards)[lost]?.model ?? numbers.guards.length;
    },
    chances(values) {
      const numbers = numbersIn(edition, values);
      return slainChances(numbers.guards, solve(numbers, [1]));
    },
  };
}
