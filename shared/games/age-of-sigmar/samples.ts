import { sketched, type Sketch } from '../../attacks/samples';

const LABELS = {
  stats: 'Health|Save',
  ranged: 'Rng|Atk|Hit|Wnd|Rnd|Dmg|Ability',
  melee: 'Atk|Hit|Wnd|Rnd|Dmg|Ability',
};

const SKETCHES: Sketch[] = [
  {
    stats: 'Horde|1|6+',
    count: 20,
    points: 130,
    keywords: ['Infantry'],
    melee: ['Cudgel|2|4+|5+|-|1|Crit (2 Hits)'],
  },
  {
    stats: 'Archers|1|5+',
    count: 10,
    points: 110,
    keywords: ['Infantry'],
    ranged: ['Bow|20"|2|4+|4+|-|1'],
    melee: ['Knife|1|4+|5+|-|1'],
  },
  {
    stats: 'Armoured infantry|2|3+',
    count: 5,
    points: 120,
    keywords: ['Infantry'],
    melee: ['Poleaxe|2|3+|3+|1|2|Anti-Cavalry (+1 Rend)'],
  },
  {
    stats: 'Cavalry|3|4+',
    count: 5,
    points: 170,
    keywords: ['Cavalry'],
    melee: ['Lance|2|3+|4+|1|1|Charge (+1 Damage)', 'Hooves|2|5+|3+|-|1|Companion'],
  },
  {
    stats: 'Hero|6|3+',
    count: 1,
    points: 140,
    keywords: ['Hero', 'Infantry', 'Ward (5+)'],
    melee: ['Old sword|5|3+|3+|1|2|Crit (Mortal)'],
  },
  {
    stats: 'Monster|14|4+',
    count: 1,
    points: 280,
    keywords: ['Monster'],
    ranged: ['Breath|9"|D6|2+|3+|1|D3'],
    melee: ['Jaws|6|4+|2+|2|3'],
  },
];

export const SAMPLES = SKETCHES.map((sketch) => sketched(LABELS, sketch));
