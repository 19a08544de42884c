import { label, shipped, unitsFrom, way, zone } from '../../../scenarios/writing';
import { piece } from '../../../table/layouts/pieces';
import { ANCIENT_ARMIES } from '../armies/ancients';

const rome = unitsFrom(ANCIENT_ARMIES.samples[0]!);
const carthage = unitsFrom(ANCIENT_ARMIES.samples[1]!);
const ROME = { name: 'Rome', colour: '#a33226' };
const CARTHAGE = { name: 'Carthage', colour: '#5b3a8c' };

export const ANCIENT_SCENARIOS = [
  shipped('ford-of-the-herons', {
    name: 'The Ford of the Herons',
    ruleSet: 'ancients',
    turns: 8,
    briefing:
      'Two armies have marched for a week on opposite banks, each looking for a place to cross. Their scouts have found the same one.\nAnyone may cross at the ford. Elsewhere only light troops can, and it takes their whole move.',
    map: {
      width: 60,
      depth: 48,
      terrain: [
        way('river', 3, [0, 21], [60, 27]),
        way('road', 2, [24, 48], [36, 0]),
        piece('hill', 44, 12, 16, 9, 10),
        piece('hill', 16, 36, 16, 9, 10),
        piece('wood', 10, 13, 12, 8, 160),
        piece('wood', 50, 35, 12, 8, 160),
        piece('building', 46, 11, 3, 2.5),
        label('Heron Water', 11, 22.5, 1.8, 6),
        zone('Ford', [24, 19], [36, 29]),
        zone('Shrine hill', [38, 8], [50, 16]),
        zone('Beacon hill', [10, 32], [22, 40]),
        zone('Roman road', [12, 42], [48, 48], 0),
        zone('Punic road', [12, 0], [48, 6], 1),
      ],
    },
    sides: [
      {
        ...ROME,
        deployment: 'On the Roman road, after Carthage has deployed.',
        briefing:
          'The consul wants to be over the river by nightfall, and has said so to the Senate. Seize the ford with the vanguard and keep it until the heavy foot come up. Do not let the elephants meet your horse.',
        units: rome('First Hastati', 'Second Hastati', 'Left Velites', 'Cretan Archers', 'Equites'),
      },
      {
        ...CARTHAGE,
        deployment: 'On the Punic road.',
        briefing:
          'You cannot outlast the legion in the water, so do not try. Send the Numidians across elsewhere, and make the Romans look behind them. The elephants are coming, as soon as they can be persuaded.',
        units: carthage('Libyans', 'Iberians', 'Balearic Slingers', 'Numidians', 'Punic Horse'),
      },
    ],
    arrivals: [
      {
        name: 'The main body',
        side: 0,
        turn: 3,
        zone: 'Roman road',
        units: rome('First Principes', 'Triarii'),
      },
      {
        name: 'The elephants',
        side: 1,
        turn: 2,
        roll: 4,
        zone: 'Punic road',
        units: carthage('Left Elephants = Elephants', 'Gauls'),
      },
    ],
    events: [
      {
        name: 'The river rises',
        text: 'From now on, nobody can cross except at the ford.',
        turn: 5,
        roll: 5,
      },
    ],
    objectives: [
      { name: 'The ford', zone: 'Ford', points: 1, from: 3 },
      { name: 'Shrine hill', zone: 'Shrine hill', side: 0, points: 4 },
      { name: 'Beacon hill', zone: 'Beacon hill', side: 1, points: 4 },
    ],
  }),
  shipped('foragers', {
    name: 'The Foragers',
    ruleSet: 'ancients',
    turns: 8,
    briefing:
      'Half a legion is out cutting corn, with its shields stacked at the edge of the field, when dust rises in the north.\nA Roman foot unit that stands still for a turn in a cornfield gathers one load. It may carry two, and drops them if it fights a melee.',
    map: {
      width: 60,
      depth: 48,
      terrain: [
        way('road', 2, [30, 48], [22, 0], 3),
        piece('hill', 30, 42, 20, 10),
        piece('wall', 23.5, 39, 8, 0.8),
        piece('wall', 36.5, 39, 8, 0.8),
        piece('building', 31, 21, 5, 3.5, 10),
        piece('wood', 54, 20, 10, 16),
        piece('wood', 6, 32, 9, 10, 20),
        piece('hedge', 13, 15, 12, 1),
        piece('hedge', 41, 17, 12, 1),
        label('Olive groves', 54, 20, 1.6),
        zone('West field', [7, 16], [19, 26]),
        zone('East field', [35, 18], [47, 28]),
        zone('Camp', [20, 39.5], [40, 48], 0),
        zone('North road', [6, 0], [54, 5], 1),
      ],
    },
    sides: [
      {
        ...ROME,
        deployment: 'One unit of hastati in each field, and the rest in the camp.',
        briefing:
          'The army has bread for two days. Every turn in the fields is another load, and another turn for their horse to get behind you. Judge your moment, and use the guard to hold the road open.',
        units: rome('First Hastati', 'Second Hastati', 'Left Velites = Velites', 'Triarii', 'Equites'),
      },
      {
        ...CARTHAGE,
        deployment: 'On the North road.',
        briefing:
          'A hungry legion must fight where you choose. You need not beat the foragers, only make them drop what they carry. Your Gauls lay up in the olive groves last night, and will come out when they feel like it.',
        units: carthage('Numidians', 'Punic Horse', 'Chariots', 'Moorish Archers'),
      },
    ],
    arrivals: [
      {
        name: 'The ambush',
        side: 1,
        turn: 2,
        roll: 4,
        text: 'Place them anywhere in the olive groves.',
        units: carthage('Gauls', 'Iberians'),
      },
      {
        name: 'The alarm is answered',
        side: 0,
        turn: 4,
        roll: 3,
        zone: 'Camp',
        units: rome('First Principes = Principes'),
      },
    ],
    objectives: [
      { name: 'Loads in camp', for: 'count', side: 0, points: 2 },
      { name: 'Romans cut down', for: 'destroy', side: 1, points: 2 },
      { name: 'The camp', zone: 'Camp', side: 1, points: 5 },
    ],
  }),
];
