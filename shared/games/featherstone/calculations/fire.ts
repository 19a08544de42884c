import type { Field } from '../../../base/fields';
import { cell } from '../options';
import { weaponsOf, type Period, type Weapon } from '../period';
import { TANK_GUN } from '../periods/modern';
import {
  bandAt,
  beastHits,
  cannonDice,
  counterBatteryDice,
  directFireDice,
  gunDuelDice,
  volleyDice,
} from '../play/fire-dice';
import { successes } from '../play/rolls';
import { squadOf } from '../squad';
import { ANYONE, count, COVER, FIGURES, oneOf, targetAmong, type Odds } from './arguments';

const RANGE: Field = {
  type: 'number',
  id: 'range',
  label: 'Range',
  initial: 6,
  min: 0,
  max: 120,
  step: 0.01,
  suffix: '″',
};
const GUNS = count('guns', 'Guns', 1, 60);
const UNDER = count('under', 'Figures under the circle', 8);

/** The weapons that fire in one of these ways: the argument that picks among them, and the figures that carry them. */
function armoury(
  period: Period,
  ...ways: Weapon['fires'][]
): {
  choice: Field[];
  picked(id: unknown): Weapon;
  asAttacker: Odds['asAttacker'];
} {
  // The first is the one that is meant when none is named.
  const weapons = weaponsOf(period)
    .filter(({ fires }) => ways.includes(fires))
    .sort((a, b) => Number(b === TANK_GUN) - Number(a === TANK_GUN));
  return {
    choice: weapons.length > 1 ? [oneOf('weapon', 'Weapon', weapons)] : [],
    picked: (id) => weapons.find((weapon) => weapon.id === id) ?? weapons[0]!,
    asAttacker: (figures, options) =>
      squadOf({ period, options }, figures)
        .weapons.filter((weapon) => weapons.includes(weapon))
        .map(({ id, name }) => ({
          weapon: name,
          values: { weapon: id, figures: figures.count, guns: figures.count },
        })),
  };
}

export function volley(period: Period): Odds {
  const { choice, picked, asAttacker } = armoury(period, 'volley', 'archery');
  const beasts = period.troops.filter(({ arm }) => arm === 'beast');
  const target = oneOf('target', 'Target', [{ id: 'troops', name: 'Foot or horse' }, ...beasts]);
  return {
    id: 'volley',
    name: 'A volley',
    counts: 'kills',
    arguments: () => [FIGURES, ...choice, RANGE, ...(beasts.length > 0 ? [target] : [])],
    *run(values, options) {
      const band = bandAt({ period, options }, picked(values.weapon), Number(values.range));
      const hits = band ? yield* volleyDice(ANYONE, Number(values.figures), band, options) : 0;
      const troop = beasts.find(({ id }) => id === values.target);
      return troop ? yield* beastHits(ANYONE, hits, { troop, figures: Infinity }, options) : hits;
    },
    asAttacker,
  };
}

export const CANNON: Odds[] = [
  {
    id: 'cannon',
    name: 'A cannon shot at troops',
    counts: 'kills',
    arguments: () => [UNDER],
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

function direct(period: Period, id: string, name: string, fires: Weapon['fires']): Odds {
  const { choice, picked, asAttacker } = armoury(period, fires);
  const firing = fires === 'rifles' ? FIGURES : GUNS;
  const targets = fires === 'shell' ? period.troops.filter(({ arm }) => arm === 'vehicle') : [];
  return {
    id,
    name,
    counts: 'successes',
    arguments: () => [
      firing,
      ...choice,
      COVER,
      ...(targets.length > 0 ? [oneOf('target', 'Target', targets)] : []),
    ],
    run(values, options) {
      const target = targets.find((troop) => troop.id === values.target) ?? period.troops[0]!;
      const fire = {
        weapon: picked(values.weapon),
        count: Number(values[firing.id]),
        cover: values.cover === 'yes',
        target,
      };
      return directFireDice(ANYONE, fire, options);
    },
    asAttacker,
    asTarget: targetAmong(period, targets),
  };
}

function shelling(period: Period): Odds {
  const { choice, picked, asAttacker } = armoury(period, 'mortar', 'barrage');
  return {
    id: 'shelling',
    name: 'A mortar or an off-table gun, finding the range',
    counts: 'kills',
    arguments: () => [...choice, UNDER],
    *run({ weapon, under }, options) {
      return (
        Number(under) * (yield* successes('on-target', ANYONE, 1, cell(options, picked(weapon).row, 'needs')))
      );
    },
    asAttacker,
  };
}

export function modernFire(period: Period): Odds[] {
  return [
    direct(period, 'rifles', 'Rifle fire', 'rifles'),
    direct(period, 'machine-guns', 'Machine-gun fire', 'machineGuns'),
    direct(period, 'tank-guns', 'Tank and anti-tank guns', 'shell'),
    shelling(period),
    {
      id: 'counter-battery',
      name: 'Counter-battery fire',
      counts: 'guns knocked out',
      arguments: () => [],
      run: (_, options) => counterBatteryDice(ANYONE, options),
    },
  ];
}
