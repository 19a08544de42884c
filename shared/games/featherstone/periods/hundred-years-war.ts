import type { Period, Row } from '../period';
import { BEFORE_MODERN, rangeBands } from './common';

const BOWS: Row = { id: 'bow', name: 'Bow, crossbow', numbers: { short: 6, medium: 12, long: 18 } };

export const HUNDRED_YEARS_WAR: Period = {
  id: 'hundred-years-war',
  name: 'Hundred Years War',
  blurb: 'Longbows against knights: charges that may never go home, saves, and morale.',
  credit:
    'By Donald Featherstone, from "Poitiers 1356", as summarised by Robert Mosher for The Armchair Dragoons (2022).',
  troops: [
    {
      id: 'archers',
      name: 'Archers',
      short: 'Archers',
      aliases: ['Longbowmen'],
      arm: 'foot',
      mainWeapon: { id: 'bow', name: 'Bow', fires: 'archery', row: BOWS },
      numbers: { move: 15, value: 1, save: 6, firingMove: 7.5, standingShots: 2 },
    },
    {
      id: 'crossbowmen',
      name: 'Crossbowmen',
      short: 'Crossbows',
      arm: 'foot',
      movesOrFires: true,
      mainWeapon: { id: 'crossbow', name: 'Crossbow', fires: 'archery', row: BOWS },
      numbers: { move: 15, value: 1, save: 6 },
    },
    {
      id: 'menAtArms',
      name: 'Dismounted men-at-arms',
      short: 'Men-at-arms',
      aliases: ['Men-at-arms'],
      arm: 'foot',
      numbers: { move: 12, value: 1.5, save: 5, shieldedValue: 2 },
    },
    {
      id: 'knights',
      name: 'Knights or mounted men-at-arms',
      short: 'Mounted',
      aliases: ['Knights', 'Mounted men-at-arms'],
      arm: 'horse',
      numbers: { move: 12, value: 3, save: 4, walk: 9, gallop: 18 },
    },
    {
      id: 'wagon',
      name: 'Wagon',
      short: 'Wagon',
      arm: 'wagon',
      numbers: { move: 12, save: 5 },
      ours: ['save'],
    },
  ],
  bands: rangeBands({ hitsOn: 3, savesOn: 4 }, { hitsOn: 4, savesOn: 5 }, { hitsOn: 5, savesOn: 6 }),
  roles: ['ranks', 'officer', 'colours', 'commander', 'king'],
  fire: 'simultaneous',
  melee: 'chivalry',
  meleeDice: 'points',
  numbers: {
    ...BEFORE_MODERN,
    groupPoints: 20,
    commanderDice: 1,
    kingDice: 2,
    standOn: 4,
    standUphill: 1,
    refuseUpTo: 2,
    refuseUphillUpTo: 3,
    impetusSave: 5,
    moraleLoss: 20,
    moraleStrength: 50,
    englishBonus: 1,
    englishOdds: 2,
    moraleOn: 4,
  },
  ours: ['shock', 'fallBack'],
};
