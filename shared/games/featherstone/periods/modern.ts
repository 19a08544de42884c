import { weapon, type Period } from '../period';
import { CREDIT, EVERY_PERIOD } from './common';

const ON_FIVE = { needs: 5, needsInCover: 6 };

const RIFLES = weapon('rifles', 'Rifles', 'rifles', { range: 12, ...ON_FIVE }, 'needsInCover');
const LIGHT_MG = weapon('lightMachineGun', 'Light machine gun', 'machineGuns', {
  range: 15,
  ...ON_FIVE,
});
const HEAVY_MG = weapon('heavyMachineGun', 'Heavy machine gun', 'machineGuns', { range: 24, ...ON_FIVE });
const ANTI_TANK = weapon(
  'antiTankGun',
  'Anti-tank gun',
  'shell',
  { range: 24, ...ON_FIVE },
  'needs',
  'needsInCover',
);
export const TANK_GUN = weapon(
  'tankGun',
  'Tank gun',
  'shell',
  { range: 36, ...ON_FIVE },
  'needs',
  'needsInCover',
);
const MORTAR = weapon('mortar', 'Mortar', 'mortar', { needs: 5, disc: 3 });
const LIGHT_GUN = weapon('lightGun', 'Light gun', 'barrage', { needs: 5, disc: 3 });
const HEAVY_GUN = weapon('heavyGun', 'Heavy gun', 'barrage', { needs: 5, disc: 4 });

const weaponChoices = [LIGHT_MG, HEAVY_MG];
const ON_FOOT = { rough: 'half', obstacles: 'slow' } as const;
const TEAM = { ...ON_FOOT, arm: 'team', movesOrFires: true, numbers: { move: 6 } } as const;
const ARMOUR = { arm: 'vehicle', rough: 'half', armoured: true, weaponChoices } as const;
const TANK = { ...ARMOUR, obstacles: 'ignore', overruns: true, mainWeapon: TANK_GUN } as const;
const CAR = { ...ARMOUR, usualWeapon: LIGHT_MG, numbers: { move: 15 } };

export const MODERN: Period = {
  id: 'modern',
  name: 'Modern',
  blurb: 'Infantry, tanks and guns of the Second World War. Whoever fires first may never be answered.',
  credit: CREDIT,
  troops: [
    {
      ...ON_FOOT,
      id: 'infantry',
      name: 'Infantry',
      short: 'Infantry',
      arm: 'foot',
      mainWeapon: RIFLES,
      numbers: { move: 12, firingMove: 6 },
    },
    {
      ...TEAM,
      id: 'machineGunTeam',
      name: 'Machine-gun team',
      short: 'MG team',
      weaponChoices,
      usualWeapon: LIGHT_MG,
    },
    {
      ...TEAM,
      id: 'antiTankTeam',
      name: 'Anti-tank gun team',
      short: 'AT gun',
      obstacles: 'stop',
      mainWeapon: ANTI_TANK,
    },
    { ...TEAM, id: 'mortarTeam', name: 'Mortar team', short: 'Mortar', mainWeapon: MORTAR, ours: ['move'] },
    { ...TANK, id: 'heavyTank', name: 'Heavy tank', short: 'Heavy tank', numbers: { move: 9, knockOut: 5 } },
    { ...TANK, id: 'lightTank', name: 'Light tank', short: 'Light tank', numbers: { move: 12, knockOut: 4 } },
    {
      id: 'truck',
      name: 'Truck',
      short: 'Truck',
      aliases: ['Lorry'],
      arm: 'vehicle',
      numbers: { move: 12, offRoad: 6 },
    },
    { ...CAR, id: 'armouredCar', name: 'Armoured car', short: 'Armoured car' },
    { ...CAR, id: 'scoutCar', name: 'Scout car', short: 'Scout car' },
    {
      ...ON_FOOT,
      id: 'observer',
      name: 'Observer',
      short: 'Observer',
      arm: 'foot',
      observes: true,
      numbers: { move: 12 },
      ours: ['move'],
    },
    {
      id: 'lightGun',
      name: 'Light gun, off the table',
      short: 'Light gun',
      aliases: ['25-pounder', '88 mm'],
      arm: 'offTable',
      mainWeapon: LIGHT_GUN,
      numbers: {},
    },
    {
      id: 'heavyGun',
      name: 'Heavy gun, off the table',
      short: 'Heavy gun',
      aliases: ['155 mm'],
      arm: 'offTable',
      mainWeapon: HEAVY_GUN,
      numbers: {},
    },
  ],
  bands: [],
  roles: ['ranks', 'officer'],
  fire: 'markers',
  melee: 'modern',
  meleeDice: 'figures',
  numbers: {
    ...EVERY_PERIOD,
    roughShare: 50,
    obstacleCost: 3,
    fireGroup: 3,
    batteryHitOn: 5,
    batteryKnockedOutOn: 5,
    softKnockOut: 3,
    killGroup: 3,
    meleeGroup: 3,
    meleeNeeds: 5,
    meleeNeedsInCover: 6,
  },
};
