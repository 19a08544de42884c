import type { Field } from '../../../base/fields';
import type { JsonObject } from '../../../base/json';
import type { Procedure } from '../../../engine/procedure';
import { countField } from '../../../rules/plain-fields';
import type { Options } from '../options';
import type { Period } from '../period';
import { impetusDice } from '../play/charge';
import { handOf, meleeBasis, modernBlows, shockBlows, tollOf, type Hand } from '../play/melee-dice';
import { diceFor, squadOf, type Rulebook } from '../squad';
import { ANYONE, count, COVER, oneOf, targetAmong, yesOrNo, type Odds } from './arguments';

function handFields(book: Rulebook): Field[] {
  const { melee, troops } = book.period;
  const strength: Field =
    meleeBasis(book) === 'points'
      ? { type: 'number', id: 'points', label: 'Points', initial: 20, min: 0, max: 300, step: 0.5 }
      : countField('figures', 'Figures', 300, 0, 20);
  const extra = melee === 'modern' ? 'Dice for teams' : 'Dice for commanders and kings';
  return [
    strength,
    ...(melee === 'shock' ? [] : [countField('extraDice', extra, 20)]),
    ...(troops.some(({ arm }) => arm === 'beast')
      ? [countField('beastDice', 'Dice for elephants and chariots', 20)]
      : []),
    melee === 'modern' ? COVER : yesOrNo('shock', 'Shock'),
  ];
}

function blowsOf(period: Period, values: JsonObject, options: Options): Procedure<number> {
  const basis = meleeBasis({ period, options });
  const strength = Number(values[basis]);
  const hand: Hand = {
    basis,
    strength,
    dice: strength > 0 ? diceFor(strength, options.meleeGroup, options) : 0,
    extraDice: Number(values.extraDice ?? 0),
    beastDice: Number(values.beastDice ?? 0),
  };
  return period.melee === 'modern'
    ? modernBlows(ANYONE, hand, values.cover === 'yes', options)
    : shockBlows(ANYONE, hand, values.shock === 'yes', options);
}

export function melee(period: Period): Odds {
  return {
    id: 'melee',
    name: "One side's dice in a melee",
    counts: { shock: 'kills', chivalry: 'kills before saves', modern: 'successes' }[period.melee],
    arguments: (options) => handFields({ period, options }),
    run: (values, options) => blowsOf(period, values, options),
    asAttacker(figures, options) {
      const book = { period, options };
      const { basis, strength, dice, extraDice, beastDice } = handOf(book, [squadOf(book, figures)]);
      return dice + extraDice + beastDice > 0
        ? [{ values: { [basis]: strength, extraDice, beastDice } }]
        : [];
    },
  };
}

/** More figures than any melee can kill. */
const A_HOST = 1_000_000;

/** A melee against those who throw to survive its blows, if the period has any. */
export function resistedMelee(period: Period): Odds[] {
  const saves = period.melee === 'chivalry';
  const targets = period.troops.filter(({ arm }) => saves || arm === 'beast');
  if (targets.length === 0) return [];
  const odds: Odds = {
    ...melee(period),
    id: 'melee-kills',
    name: saves ? 'A melee, after saves' : 'A melee against elephants or chariots',
    counts: 'kills',
    arguments: (options) => [...handFields({ period, options }), oneOf('target', 'Target', targets)],
    *run(values, options) {
      const book = { period, options };
      const target = squadOf(book, { name: '', stats: { type: String(values.target) }, count: A_HOST });
      return yield* tollOf(book, ANYONE, [target], yield* blowsOf(period, values, options));
    },
    asTarget: targetAmong(period, targets),
  };
  return [odds];
}

export const IMPETUS: Odds = {
  id: 'impetus',
  name: 'The impetus of a mounted charge',
  counts: 'kills',
  arguments: ({ impetus }) => (impetus === 'figure' ? [count('riders', 'Riders who strike', 6)] : []),
  run: ({ riders = 1 }, options) => impetusDice({ options }, ANYONE, Number(riders)),
};
