import { weapon, type Period, type Row, type Weapon } from '../period';
import { BEFORE_MODERN, CREDIT, VOLLEY_BANDS } from './common';

const SHOT: Row = { id: 'bow', name: 'Bow, crossbow, sling', numbers: { short: 3, medium: 9, long: 15 } };
const HURLED: Row = { id: 'pilum', name: 'Pilum, spear', numbers: { short: 3 } };
const BOW: Weapon = { id: 'bow', name: 'Bow', fires: 'volley', row: SHOT };

const weaponChoices: Weapon[] = [
  BOW,
  { id: 'crossbow', name: 'Crossbow', fires: 'volley', row: SHOT },
  { id: 'sling', name: 'Sling', fires: 'volley', row: SHOT },
  weapon('javelin', 'Javelin', 'volley', { short: 3, medium: 6, long: 9 }),
  { id: 'pilum', name: 'Pilum', fires: 'volley', row: HURLED },
  { id: 'spear', name: 'Spear', fires: 'volley', row: HURLED },
];

export const ANCIENTS: Period = {
  id: 'ancients',
  name: 'Ancients',
  blurb: 'Legions, warbands, elephants and chariots, with a die for every five figures.',
  credit: CREDIT,
  troops: [
    {
      id: 'heavyInfantry',
      name: 'Heavy infantry',
      short: 'Heavy foot',
      arm: 'foot',
      rough: 'half',
      weaponChoices,
      numbers: { move: 6, value: 2 },
    },
    {
      id: 'lightInfantry',
      name: 'Light infantry',
      short: 'Light foot',
      aliases: ['Archers'],
      arm: 'foot',
      rough: 'half',
      weaponChoices,
      usualWeapon: BOW,
      numbers: { move: 9, value: 1 },
    },
    {
      id: 'heavyCavalry',
      name: 'Heavy cavalry',
      short: 'Heavy horse',
      arm: 'horse',
      rough: 'noWoods',
      weaponChoices,
      numbers: { move: 9, value: 3 },
    },
    {
      id: 'lightCavalry',
      name: 'Light cavalry',
      short: 'Light horse',
      arm: 'horse',
      rough: 'noWoods',
      weaponChoices,
      usualWeapon: BOW,
      numbers: { move: 12, value: 2 },
    },
    {
      id: 'elephant',
      name: 'Elephant',
      short: 'Elephant',
      arm: 'beast',
      stampedes: true,
      weaponChoices,
      numbers: { move: 12, value: 10, ownDice: 2 },
    },
    {
      id: 'chariot',
      name: 'Chariot',
      short: 'Chariot',
      arm: 'beast',
      weaponChoices,
      numbers: { move: 12, value: 6, ownDice: 1 },
    },
  ],
  bands: VOLLEY_BANDS,
  roles: ['ranks', 'officer', 'colours'],
  fire: 'simultaneous',
  melee: 'shock',
  meleeDice: 'either',
  numbers: {
    ...BEFORE_MODERN,
    roughShare: 50,
    beastShotOn: 6,
    stampedeOn: 5,
    beastBonus: 2,
    beastSlainOn: 6,
  },
};
