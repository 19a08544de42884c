import { label, shipped, unitsFrom, way, zone } from '../../../scenarios/writing';
import { piece } from '../../../table/layouts/pieces';
import { MODERN_ARMIES } from '../armies/modern';

const british = unitsFrom(MODERN_ARMIES.samples[0]!);
const german = unitsFrom(MODERN_ARMIES.samples[1]!);
const BRITISH = { name: 'British', colour: '#6b6a2a' };
const GERMAN = { name: 'Germans', colour: '#4a5560' };

export const MODERN_SCENARIOS = [
  shipped('point-ninety', {
    name: 'Point 90',
    ruleSet: 'modern',
    turns: 8,
    briefing:
      'On the map it is one contour and a farm. From the top you can see every road for ten miles, which is why a German observer has been living there since June. The attack goes in at first light.',
    map: {
      width: 60,
      depth: 48,
      terrain: [
        piece('hill', 22, 13, 22, 12, 170),
        way('road', 2, [40, 48], [44, 0], -3),
        piece('building', 45, 22, 5, 3.5, 5),
        piece('building', 49, 26, 3, 4, 5),
        piece('wall', 46, 29, 8, 0.7, 5),
        piece('wood', 7, 27, 10, 12),
        piece('wood', 33, 7, 8, 6, 20),
        piece('hedge', 24, 24, 18, 1.2, 175),
        piece('hedge', 26, 35, 20, 1.2, 3),
        piece('hedge', 52, 36, 13, 1.2, 175),
        label('Standing corn', 25, 29.5, 1.6),
        zone('Summit', [16, 9], [28, 17]),
        zone('Farm', [41, 18], [53, 30]),
        zone('Start line', [4, 42], [56, 48], 0),
        zone('Reverse slope', [10, 0], [56, 7], 1),
      ],
    },
    sides: [
      {
        ...BRITISH,
        deployment: 'On the start line, after the Germans.',
        briefing:
          'Take the summit, and be dug in on it before they counter-attack, because they always do. The farm will fire into your flank all the way up unless somebody deals with it. The Churchills are held up in a minefield behind you.',
        units: british('1 Platoon', '2 Platoon', '3 Platoon', 'Brens', 'Stuarts', '25-pounder'),
      },
      {
        ...GERMAN,
        deployment: 'Anywhere in the northern half of the table, or in the farm.',
        briefing:
          'Make them pay for the corn, then give ground. A Tiger has been promised. It is no use unless you still have infantry to go back up the hill with it.',
        units: german('First Zug', 'MG 42s', 'PaK 40', '8 cm Mortar'),
      },
    ],
    arrivals: [
      {
        name: 'The lane is cleared',
        side: 0,
        turn: 2,
        roll: 4,
        zone: 'Start line',
        units: british('Churchills'),
      },
      {
        name: 'The counter-attack',
        side: 1,
        turn: 4,
        roll: 3,
        zone: 'Reverse slope',
        units: german('Tiger', 'Second Zug'),
      },
    ],
    events: [
      {
        name: 'Morning mist',
        text: 'In this turn nobody can see, or fire, further than 12″ (30 cm).',
        turn: 1,
      },
    ],
    objectives: [
      { name: 'The view', zone: 'Summit', side: 1, points: 1, from: 5 },
      { name: 'The summit', zone: 'Summit', points: 5 },
      { name: 'The farm', zone: 'Farm', points: 2 },
    ],
  }),
  shipped('road-must-stay-open', {
    name: 'The Road Must Stay Open',
    ruleSet: 'modern',
    turns: 8,
    briefing:
      'What is left of a German division is pouring east along one road. A British reconnaissance troop, well ahead of where it should be, has found itself in the village that the road goes through.\nA German unit leaves the table by moving off the east edge, on the road.',
    map: {
      width: 72,
      depth: 48,
      terrain: [
        way('road', 2.4, [0, 20], [72, 26], 2),
        way('road', 1.8, [40, 48], [46, 25]),
        way('river', 2, [58, 0], [62, 48]),
        piece('building', 41, 20.5, 5, 3.5, 5),
        piece('building', 49, 21, 4, 3.5, 5),
        piece('building', 40, 29.5, 4, 3),
        piece('building', 50.5, 30, 5, 3, 5),
        piece('wood', 26, 10, 16, 9, 10),
        piece('wood', 22, 36, 12, 8, 160),
        piece('hill', 48, 8, 14, 8),
        piece('hedge', 27, 28, 14, 1.2, 8),
        label('Vehicles cross only by the bridge', 63, 37, 1.3, 85),
        zone('Village', [37, 17], [54, 33], 0),
        zone('South road', [34, 43], [47, 48]),
        zone('West road', [0, 10], [10, 32], 1),
      ],
    },
    sides: [
      {
        ...BRITISH,
        deployment: 'In the village, before the Germans.',
        briefing:
          'You are the cork. Brigade has your message and is sending what it can. One wreck on the bridge would be worth more than any number in the fields.',
        units: british('1 Platoon', 'Vickers', '6-pounder', 'Dingo'),
      },
      {
        ...GERMAN,
        deployment: 'On the West road.',
        briefing:
          'Nothing that is west of the river tonight will be seen again. You may clear the village or rush past it, but decide at once: their tanks cannot be far away.',
        units: german('First Zug', 'Second Zug', 'MG 34s', 'Panzer IIIs', 'Puma', 'Lorries'),
      },
    ],
    arrivals: [
      { name: 'The light tanks', side: 0, turn: 3, roll: 3, zone: 'South road', units: british('Stuarts') },
      {
        name: 'The infantry',
        side: 0,
        turn: 5,
        roll: 3,
        zone: 'South road',
        units: british('2 Platoon', 'Brens'),
      },
      { name: 'The rearguard', side: 1, turn: 3, zone: 'West road', units: german('Tiger') },
    ],
    events: [
      {
        name: 'Fighter-bombers',
        text: 'No German vehicle may move along the road in this turn.',
        turn: 3,
        roll: 6,
        repeats: true,
      },
    ],
    objectives: [
      { name: 'Units that got away', for: 'count', side: 1, points: 2 },
      { name: 'The village', zone: 'Village', side: 0, points: 3 },
      { name: 'Units stopped', for: 'destroy', side: 0, points: 1 },
    ],
  }),
];
