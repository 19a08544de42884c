import { label, shipped, unitsFrom, way, zone } from '../../../scenarios/writing';
import { piece } from '../../../table/layouts/pieces';
import { HUNDRED_YEARS_ARMIES } from '../armies/hundred-years-war';

const england = unitsFrom(HUNDRED_YEARS_ARMIES.samples[0]!);
const france = unitsFrom(HUNDRED_YEARS_ARMIES.samples[1]!);
const ENGLAND = { name: 'England', colour: '#a33226', traits: { english: true } };
const FRANCE = { name: 'France', colour: '#2b5687' };

export const HUNDRED_YEARS_SCENARIOS = [
  shipped('vineyard-ridge', {
    name: 'Vineyard Ridge',
    ruleSet: 'hundred-years-war',
    turns: 8,
    briefing:
      'An English raiding army, slow with plunder, has been caught a day short of safety. It turns to fight behind a hedge with one gap in it. The French are arriving as fast as each lord can outride the next.\nHorses can pass the hedge only at the gap, or round its ends.',
    map: {
      width: 60,
      depth: 48,
      terrain: [
        piece('hill', 30, 35, 40, 14),
        way('road', 2.5, [30, 48], [33, 0], 1),
        way('river', 2, [0, 20], [9, 48], -2),
        piece('hedge', 19, 29, 18, 1.2, 175),
        piece('hedge', 43, 29, 17, 1.2, 5),
        piece('wood', 55, 38, 9, 14),
        piece('wood', 13, 12, 10, 7, 20),
        piece('building', 47, 12, 4, 3, 15),
        label('The gap', 31, 26.5, 1.6),
        zone('Ridge', [14, 30], [46, 40], 0),
        zone('Wagon park', [24, 42], [38, 48]),
        zone('Paris road', [10, 0], [54, 8], 1),
      ],
    },
    sides: [
      {
        ...ENGLAND,
        deployment: 'On the ridge, with the baggage in the wagon park. England deploys first.',
        briefing:
          'Stand still and let them come. You have arrows for the horses and men-at-arms for the gap. Your mounted reserve is riding round behind the eastern wood; if it comes in time, it will find their backs.',
        units: england(
          "Prince's Battle",
          'Vanguard',
          'Cheshire Archers',
          'Kentish Archers',
          'Welsh Spearmen',
          'Baggage',
        ),
      },
      {
        ...FRANCE,
        deployment: 'On the Paris road.',
        briefing:
          'The king is an hour behind with the foot. A wise marshal would wait for him, and let the crossbows work. But there are only so many hours of light, and the English must not be there in the morning.',
        units: france("Marshal's Knights", 'Picard Knights', 'Breton Knights', 'Genoese'),
      },
    ],
    arrivals: [
      {
        name: 'The king',
        side: 1,
        turn: 2,
        zone: 'Paris road',
        units: france("King's Battle", 'Normans', 'Scots'),
      },
      {
        name: 'The ride round the wood',
        side: 0,
        turn: 5,
        roll: 4,
        text: 'They enter anywhere on the east edge.',
        units: england('Mounted Reserve'),
      },
    ],
    events: [
      {
        name: 'The arrows run low',
        text: 'From now on, English archers who shot in the last turn cannot shoot in this one.',
        turn: 5,
        roll: 4,
      },
    ],
    objectives: [
      { name: 'The ridge', zone: 'Ridge', points: 5 },
      { name: 'The plunder', zone: 'Wagon park', side: 1, points: 4 },
      { name: 'Banners taken', for: 'destroy', points: 1 },
    ],
  }),
  shipped('herring-convoy', {
    name: 'Herrings for Lent',
    ruleSet: 'hundred-years-war',
    turns: 10,
    briefing:
      'The English before the town have eaten everything within ten miles, and Lent begins on Wednesday. Three wagons of salt fish are on the road to the siege lines. The French mean to have them for supper.\nWagons keep to the road. One that reaches the siege lines is safe.',
    map: {
      width: 48,
      depth: 36,
      terrain: [
        way('river', 2, [30, 0], [26, 36]),
        way('road', 2.5, [0, 24], [48, 15], -2),
        piece('hill', 14, 9, 16, 8, 170),
        piece('wood', 19, 30, 11, 7, 10),
        piece('wood', 37, 6, 9, 6, 20),
        piece('building', 33, 21.5, 4, 3, 170),
        piece('hedge', 38, 26, 10, 1, 170),
        label('Mill', 33, 24.5, 1.4),
        zone('Bridge', [24, 13], [32, 21]),
        zone('Siege lines', [42, 9], [48, 21]),
        zone('Convoy', [0, 18], [12, 29], 0),
        zone('Heights', [8, 0], [44, 5], 1),
      ],
    },
    sides: [
      {
        ...ENGLAND,
        deployment: 'In the zone marked Convoy, with the wagons on the road.',
        briefing:
          'The bridge is the only place where wagons can cross, and the French know it. Get archers where they can cover it before the knights do. The camp will send help if it notices.',
        units: england(
          'Vanguard = Escort',
          'Derby Archers',
          'Sussex Archers',
          'Mounted Reserve = Outriders',
          'Baggage = Fish wagons',
        ),
      },
      {
        ...FRANCE,
        deployment: 'On the heights, after England has deployed.',
        briefing:
          'You need only stop them. Block the bridge, and let the crossbows make the archers come to you. The Scots have promised to be here, and have also promised not to charge until they are told.',
        units: france("Marshal's Knights", 'German Knights', 'Paris Crossbows', 'Town Militia'),
      },
    ],
    arrivals: [
      {
        name: 'The Scots',
        side: 1,
        turn: 3,
        roll: 4,
        text: 'They enter anywhere on the south edge, and must make for the nearest enemy.',
        units: france('Scots'),
      },
      {
        name: 'A sally from the camp',
        side: 0,
        turn: 5,
        roll: 4,
        zone: 'Siege lines',
        units: england('Gascons'),
      },
    ],
    events: [
      {
        name: 'A wheel comes off',
        text: 'The leading wagon cannot move in this turn.',
        turn: 2,
        roll: 6,
        repeats: true,
      },
    ],
    objectives: [
      { name: 'Wagons in the siege lines', for: 'count', side: 0, points: 3 },
      { name: 'The bridge', zone: 'Bridge', side: 1, points: 1, from: 4 },
    ],
  }),
];
