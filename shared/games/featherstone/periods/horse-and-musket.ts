import { weapon, type Period } from '../period';
import { BEFORE_MODERN, CREDIT, VOLLEY_BANDS } from './common';

const MUSKET = weapon('musket', 'Musket', 'volley', { short: 6, medium: 12, long: 18 });
const CANNON = weapon('cannon', 'Cannon', 'cannon', { range: 36, disc: 3 });

export const HORSE_AND_MUSKET: Period = {
  id: 'horse-and-musket',
  name: 'Horse and Musket',
  blurb: 'Lines of foot that move or fire, squadrons that charge, and cannon.',
  credit: CREDIT,
  troops: [
    {
      id: 'infantry',
      name: 'Infantry',
      short: 'Infantry',
      arm: 'foot',
      rough: 'half',
      movesOrFires: true,
      mainWeapon: MUSKET,
      numbers: { move: 6, value: 1 },
    },
    {
      id: 'cavalry',
      name: 'Cavalry',
      short: 'Cavalry',
      arm: 'horse',
      rough: 'half',
      numbers: { move: 12, value: 2 },
    },
    {
      id: 'artillery',
      name: 'Artillery',
      short: 'Artillery',
      aliases: ['Gun', 'Cannon'],
      arm: 'gun',
      rough: 'half',
      mainWeapon: CANNON,
      numbers: { move: 6, value: 3, firingMove: 3 },
    },
  ],
  bands: VOLLEY_BANDS,
  roles: ['ranks', 'officer', 'colours'],
  fire: 'simultaneous',
  melee: 'shock',
  meleeDice: 'points',
  numbers: {
    ...BEFORE_MODERN,
    roughShare: 50,
    gunCrew: 4,
    cannonDice: 2,
    gunHitOn: 5,
    gunCover: 1,
    gunKnockedOutOn: 5,
    crewKilledOn: 4,
  },
  ours: ['meleeGroup'],
};
