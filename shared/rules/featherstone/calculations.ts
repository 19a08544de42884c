import type { Field } from '../../fields';
import type { JsonObject } from '../../json';
import type { Calculation } from '../rule-set';
import type { Options } from './options';
import { weaponsOf, type Period, type Weapon } from './period';
import { LIGHT_MG, MODERN, RIFLES, TANK_GUN } from './periods/modern';
import {
  bandAt,
  cannonDice,
  counterBatteryDice,
  directFireDice,
  gunDuelDice,
  volleyDice,
} from './play/fire-dice';
import { meleeBasis, modernBlows, shockBlows, type Hand } from './play/melee-dice';
import type { Thrower } from './play/rolls';
import { diceFor } from './squad';

type Odds = Calculation<Options>;

const ANYONE: Thrower = { side: null };

function count(id: string, label: string, initial: number, max = 300): Field {
  return { type: 'number', id, label, initial, min: 1, max };
}

function yesOrNo(id: string, label: string): Field {
  return {
    type: 'pick',
    id,
    label,
    initial: 'no',
    choices: [
      { id: 'no', label: 'No' },
      { id: 'yes', label: 'Yes' },
    ],
  };
}

function oneOf(id: string, label: string, items: readonly { id: string; name: string }[]): Field {
  return {
    type: 'pick',
    id,
    label,
    initial: items[0]!.id,
    choices: items.map(({ id, name }) => ({ id, label: name })),
  };
}

const FIGURES = count('figures', 'Figures', 20);
const GUNS = count('guns', 'Guns', 1, 60);
const COVER = yesOrNo('cover', 'Target under cover');

function volley(period: Period): Odds {
  const weapons = weaponsOf(period).filter(({ row }) => 'short' in row.numbers);
  const range: Field = {
    type: 'number',
    id: 'range',
    label: 'Range',
    initial: 6,
    min: 0,
    max: 120,
    step: 0.01,
    suffix: '″',
  };
  return {
    id: 'volley',
    name: 'A volley',
    counts: 'kills',
    arguments: () => [FIGURES, ...(weapons.length > 1 ? [oneOf('weapon', 'Weapon', weapons)] : []), range],
    *run(values, options) {
      const weapon = weapons.find(({ id }) => id === values.weapon) ?? weapons[0]!;
      const band = bandAt({ period, options }, weapon, Number(values.range));
      return band ? yield* volleyDice(ANYONE, Number(values.figures), band, options) : 0;
    },
  };
}

function handFrom(period: Period, values: JsonObject, options: Options): Hand {
  const basis = meleeBasis({ period, options });
  const strength = Number(values[basis]);
  return {
    basis,
    strength,
    dice: diceFor(strength, options.meleeGroup, options),
    extraDice: 0,
    beastDice: 0,
  };
}

function melee(period: Period): Odds {
  const points: Field = {
    type: 'number',
    id: 'points',
    label: 'Points',
    initial: 20,
    min: 0.5,
    max: 300,
    step: 0.5,
  };
  return {
    id: 'melee',
    name: "One side's dice in a melee",
    counts: period.melee === 'chivalry' ? 'kills before saves' : 'kills',
    arguments: (options) => [
      meleeBasis({ period, options }) === 'points' ? points : FIGURES,
      yesOrNo('shock', 'Shock'),
    ],
    run: (values, options) =>
      shockBlows(ANYONE, handFrom(period, values, options), values.shock === 'yes', options),
  };
}

const CANNON: Odds[] = [
  {
    id: 'cannon',
    name: 'A cannon shot at troops',
    counts: 'kills',
    arguments: () => [count('under', 'Figures under the circle', 8)],
    run: ({ under }, options) => cannonDice(ANYONE, Number(under), options),
  },
  {
    id: 'gun-against-gun',
    name: 'A cannon shot at a gun',
    counts: 'guns knocked out',
    arguments: () => [COVER],
    run: ({ cover }, options) => gunDuelDice(ANYONE, cover === 'yes', options),
  },
];

function direct(id: string, name: string, weapon: Weapon, firing: Field, ...more: Field[]): Odds {
  return {
    id,
    name,
    counts: 'successes',
    arguments: () => [firing, COVER, ...more],
    run(values, options) {
      const target = MODERN.troops.find((troop) => troop.id === values.target) ?? MODERN.troops[0]!;
      return directFireDice(
        ANYONE,
        { weapon, count: Number(values[firing.id]), cover: values.cover === 'yes', target },
        options,
      );
    },
  };
}

const MODERN_ODDS: Odds[] = [
  direct('rifles', 'Rifle fire', RIFLES, FIGURES),
  direct('machine-guns', 'Machine-gun fire', LIGHT_MG, GUNS),
  direct(
    'tank-guns',
    'Tank guns',
    TANK_GUN,
    GUNS,
    oneOf(
      'target',
      'Target',
      MODERN.troops.filter(({ arm }) => arm === 'vehicle'),
    ),
  ),
  {
    id: 'counter-battery',
    name: 'Counter-battery fire',
    counts: 'guns knocked out',
    arguments: () => [],
    run: (_, options) => counterBatteryDice(ANYONE, options),
  },
  {
    id: 'melee',
    name: "One side's dice in a melee",
    counts: 'successes',
    arguments: () => [FIGURES, COVER],
    run: (values, options) =>
      modernBlows(ANYONE, handFrom(MODERN, values, options), values.cover === 'yes', options),
  },
];

export function calculationsOf(period: Period): Odds[] {
  if (period === MODERN) return MODERN_ODDS;
  return [volley(period), melee(period), ...(period.troops.some(({ arm }) => arm === 'gun') ? CANNON : [])];
}
