import { foot, some, squadron, unit, type Armies } from './muster';

const HEAVY = { type: 'heavyInfantry' };
const LIGHT = { type: 'lightInfantry' };
const HEAVY_HORSE = { type: 'heavyCavalry' };
const LIGHT_HORSE = { type: 'lightCavalry' };
const ELEPHANT = { type: 'elephant' };
const CHARIOT = { type: 'chariot' };
const PILUM = { ...HEAVY, weapon: 'pilum' };
const JAVELINS = { ...LIGHT, weapon: 'javelin' };
const MOUNTED_JAVELINS = { ...LIGHT_HORSE, weapon: 'javelin' };

export const ANCIENT_ARMIES: Armies = {
  kit: [
    foot('Heavy infantry', 'Heavy infantryman', HEAVY),
    foot('Archers', 'Archer', LIGHT, 10),
    foot('Javelinmen', 'Javelinman', JAVELINS, 10),
    squadron('Heavy cavalry', 'Heavy cavalryman', HEAVY_HORSE),
    squadron('Light cavalry', 'Light cavalryman', LIGHT_HORSE),
    unit('Elephant', some(1, 'Elephant', ELEPHANT)),
    unit('Chariots', some(2, 'Chariot', CHARIOT)),
  ],
  samples: [
    {
      name: 'Rome',
      blurb: 'A consular army: heavy foot who throw the pilum, behind a screen of light troops.',
      colour: '#a33226',
      units: [
        ...['First Hastati', 'Second Hastati', 'First Principes', 'Second Principes'].map((name) =>
          foot(name, 'Legionary', PILUM),
        ),
        foot('Triarii', 'Triarius', HEAVY, 10),
        foot('Latin Allies', 'Allied spearman', { ...HEAVY, weapon: 'spear' }),
        unit('Left Velites', some(10, 'Veles', JAVELINS)),
        unit('Right Velites', some(10, 'Veles', JAVELINS)),
        unit('Cretan Archers', some(10, 'Cretan archer', LIGHT)),
        squadron('Equites', 'Eques', HEAVY_HORSE),
        squadron('Allied Horse', 'Allied horseman', HEAVY_HORSE),
        squadron('Tarentines', 'Tarentine', MOUNTED_JAVELINS),
      ],
    },
    {
      name: 'Carthage',
      blurb: 'Mercenaries from three shores, with elephants and chariots to open the way.',
      colour: '#5b3a8c',
      units: [
        foot('Sacred Band', 'Citizen spearman', HEAVY),
        foot('Libyans', 'Libyan spearman', HEAVY),
        foot('Veterans', 'Libyan spearman', HEAVY),
        foot('Iberians', 'Scutarius', { ...HEAVY, weapon: 'javelin' }),
        foot('Gauls', 'Gallic warrior', HEAVY),
        unit('Balearic Slingers', some(10, 'Slinger', { ...LIGHT, weapon: 'sling' })),
        unit('Moorish Archers', some(10, 'Moorish archer', LIGHT)),
        squadron('Punic Horse', 'Punic horseman', HEAVY_HORSE),
        squadron('Numidians', 'Numidian', MOUNTED_JAVELINS),
        unit('Left Elephants', some(2, 'War elephant', ELEPHANT)),
        unit('Right Elephants', some(2, 'War elephant', ELEPHANT)),
        unit('Chariots', some(3, 'Punic chariot', CHARIOT)),
      ],
    },
  ],
};
