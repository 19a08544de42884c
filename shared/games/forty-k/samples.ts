import { sketched, type Sketch } from '../../attacks/samples';

const LABELS = { stats: 'W|T|SV', ranged: 'Range|A|BS|S|AP|D|Keywords', melee: 'A|WS|S|AP|D|Keywords' };

const SKETCHES: Sketch[] = [
  {
    stats: 'Light infantry|1|3|5+',
    count: 10,
    points: 70,
    keywords: ['Infantry'],
    ranged: ['Carbine|20"|1|4+|4|0|1|Rapid Fire 1'],
    melee: ['Bayonet|1|4+|3|0|1'],
  },
  {
    stats: 'Horde|1|4|6+',
    count: 20,
    points: 140,
    keywords: ['Infantry'],
    melee: ['Cudgel|2|4+|4|-1|1|Sustained Hits 1'],
  },
  {
    stats: 'Armoured infantry|2|4|3+',
    count: 5,
    points: 95,
    keywords: ['Infantry'],
    ranged: ['Coil rifle|26"|2|3+|5|-1|1|Heavy'],
    melee: ['Gauntlet|3|3+|4|0|1'],
  },
  {
    stats: 'Elite infantry|3|5|2+',
    count: 5,
    points: 190,
    keywords: ['Infantry'],
    abilities: ['Invulnerable Save 4+'],
    ranged: ['Cinder thrower|10"|D6|N/A|4|0|1|Torrent, Ignores Cover'],
    melee: ['Maul|3|3+|7|-2|2'],
  },
  {
    stats: 'Light vehicle|9|8|3+',
    count: 1,
    points: 85,
    keywords: ['Vehicle'],
    ranged: ['Cutting beam|16"|2|3+|9|-3|D6|Melta 2, Anti-Vehicle 4+'],
    melee: ['Ram|3|4+|6|0|1'],
  },
  {
    stats: 'Monster|12|10|3+',
    count: 1,
    points: 180,
    keywords: ['Monster'],
    abilities: ['Feel No Pain 6+'],
    melee: ['Claws - crush|4|3+|12|-3|D6+1', 'Claws - rake|10|3+|7|-1|1'],
  },
  {
    stats: 'Heavy tank|15|11|2+',
    count: 1,
    points: 220,
    keywords: ['Vehicle'],
    ranged: ['Turret gun|50"|D6+2|3+|11|-2|3|Blast', 'Hull gun|30"|4|3+|5|-1|1|Lethal Hits'],
    melee: ['Tracks|5|4+|8|0|1'],
  },
];

export const SAMPLES = SKETCHES.map((sketch) => sketched(LABELS, sketch));
