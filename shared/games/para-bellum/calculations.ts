import type { Field } from '../../base/fields';
import type { JsonObject } from '../../base/json';
import type { Procedure } from '../../engine/procedure';
import { countField, toggleField } from '../../rules/plain-fields';
import type { Calculation } from '../../rules/rule-set';
import { orMore } from '../../rules/wording';
import { blowOf, equipmentOf, NO_SAVE, saveOf, toughnessOf } from './model';
import type { ParaBellumOptions } from './options';
import { attack, disciplineCheck, toShoot, toStrike, type Pool } from './rolls';
import { STAT_FIELDS, statLineOf, type ParaBellumStats, type StatLine } from './stats';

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

function defenceArguments(stats: ParaBellumStats, options: ParaBellumOptions): JsonObject {
  const save = saveOf(stats, options);
  return { toughness: toughnessOf(stats), save: save === NO_SAVE ? 'none' : String(save) };
}

export const PARA_BELLUM_CALCULATIONS: Calculation<ParaBellumOptions, ParaBellumStats>[] = [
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
    asAttacker: ({ stats, count }) =>
      equipmentOf(stats, 'gun').map(({ name, shots, strength, damage }) => ({
        weapon: name,
        values: { shots: count * shots, shooting: statLineOf(stats).shooting, strength, damage },
      })),
    asTarget: ({ stats }, options) => [{ values: defenceArguments(stats, options) }],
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
    asAttacker: ({ stats, count }) => [
      { values: { models: count, fighting: statLineOf(stats).fighting, ...blowOf(stats) } },
    ],
    asTarget: ({ stats }, options) => [
      { values: { targetFighting: statLineOf(stats).fighting, ...defenceArguments(stats, options) } },
    ],
  },
  {
    id: 'discipline',
    name: 'Discipline check',
    counts: 'passes',
    arguments: () => [stat('discipline')],
    run: ({ discipline }) => disciplineCheck(0, Number(discipline)),
    asAttacker: ({ stats }) => [{ values: { discipline: statLineOf(stats).discipline } }],
  },
];
