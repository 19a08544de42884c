import type { Procedure } from '../../engine/procedure';
import type { Field } from '../../fields';
import type { JsonObject } from '../../json';
import type { Calculation } from '../rule-set';
import { countField, toggleField } from '../plain-fields';
import { orMore } from '../wording';
import { NO_SAVE } from './model';
import type { ParaBellumOptions } from './options';
import { attack, disciplineCheck, toShoot, toStrike, type Pool } from './rolls';
import { STAT_FIELDS, type StatLine } from './stats';

const stat = (id: keyof StatLine): Field => STAT_FIELDS.find((field) => field.id === id)!;
const rating = (id: string, label: string): Field => countField(id, label, 10, 1, 3);

const DAMAGE: Field[] = [
  rating('strength', 'Strength'),
  rating('toughness', "Target's Toughness"),
  {
    id: 'save',
    label: "Target's save",
    type: 'pick',
    initial: 'none',
    choices: [
      { id: 'none', label: 'None' },
      ...[6, 5, 4, 3, 2].map((save) => ({ id: String(save), label: orMore(save), aliases: [`${save}+`] })),
    ],
  },
  countField('damage', 'Damage of each hit', 10, 1),
];

function attackWith(
  values: JsonObject,
  dice: number,
  hit: Pool['hit'],
  options: ParaBellumOptions,
): Procedure<number> {
  const save = options.saves && values.save !== 'none' ? Number(values.save) : NO_SAVE;
  return attack(
    { side: 0, unit: 'A', target: 'B', defence: { toughness: Number(values.toughness), save } },
    { dice, hit, strength: Number(values.strength), damage: Number(values.damage) },
    options,
  );
}

export const PARA_BELLUM_CALCULATIONS: Calculation<ParaBellumOptions>[] = [
  {
    id: 'shoot',
    name: 'Shoot',
    counts: 'damage',
    arguments: () => [
      countField('shots', 'Shots', 120, 1, 5),
      stat('shooting'),
      toggleField('aimed', 'Aimed fire'),
      toggleField('cover', 'Target in cover'),
      ...DAMAGE,
    ],
    run(values, options) {
      const how = { aimed: values.aimed === true, cover: values.cover === true };
      return attackWith(
        values,
        Number(values.shots),
        toShoot(Number(values.shooting), how, options),
        options,
      );
    },
  },
  {
    id: 'fight',
    name: 'Close combat, one way',
    counts: 'damage',
    arguments: ({ fightDice }) => [
      countField('models', 'Models', Math.floor(120 / fightDice), 1, 5),
      stat('fighting'),
      rating('targetFighting', "Target's Fighting"),
      ...DAMAGE,
    ],
    run(values, options) {
      const hit = toStrike(Number(values.fighting), Number(values.targetFighting), options);
      return attackWith(values, Number(values.models) * options.fightDice, hit, options);
    },
  },
  {
    id: 'discipline',
    name: 'Discipline check',
    counts: 'passes',
    arguments: () => [stat('discipline')],
    run: ({ discipline }) => disciplineCheck(0, Number(discipline)),
  },
];
