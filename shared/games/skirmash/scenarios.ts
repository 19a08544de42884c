import type { Unit } from '../../engine/setup';
import { label, shipped, way, zone } from '../../scenarios/writing';
import { piece } from '../../table/layouts/pieces';

// The forces and the points are tuned by games between bots: see the benchmark `scenarios`.

function figures(count: number, name: string, manoeuvre: number, combat: number, stamina: number): Unit {
  const stats = { manoeuvre, combat, stamina };
  return { id: '', name, traits: {}, members: [{ profileId: '', name, stats, count }] };
}

export const SKIRMASH_SCENARIOS = [
  shipped('three-wells', {
    name: 'Three Wells',
    ruleSet: 'skirmash',
    turns: 4,
    briefing:
      'It has not rained at Saint Osyth’s for two years, and three of the village’s wells still give water. The drovers have four hundred head of cattle a day’s march behind them. The landlord has hired men to see that they pay.',
    map: {
      width: 24,
      depth: 24,
      terrain: [
        way('road', 1.2, [10, 24], [14, 0]),
        piece('building', 7.5, 9, 3.5, 2.5, 10),
        piece('building', 16.5, 15, 3.5, 2.5, 10),
        piece('building', 17, 7, 4, 2.5),
        piece('building', 7, 17, 4, 2.5),
        piece('wall', 12, 8.5, 3, 0.4),
        piece('wall', 12, 15.5, 3, 0.4),
        piece('wood', 2.5, 6, 4.5, 4, 20),
        piece('wood', 21.5, 18, 4.5, 4, 20),
        piece('hedge', 21.5, 8.5, 3.5, 0.6),
        piece('hedge', 2.5, 15.5, 3.5, 0.6),
        zone('Church well', [1, 10], [5, 14]),
        zone('Market well', [10, 10], [14, 14]),
        zone('Tanner’s well', [19, 10], [23, 14]),
        zone('Drove road', [0, 21], [24, 24], 0),
        zone('Manor road', [0, 0], [24, 3], 1),
      ],
    },
    sides: [
      {
        name: 'The Drovers',
        colour: '#2b5687',
        budget: 5,
        deployment: 'In the strip marked Drove road.',
        briefing:
          'Water is all that you came for. Two wells held early are worth more than any grudge. Your outrider has gone round by the hills, and will be in as soon as he hears shooting.',
        units: [
          figures(1, 'Trail boss', 4, 4, 4),
          figures(2, 'Drover', 3, 3, 3),
          figures(2, 'Cowhand', 4, 3, 2),
        ],
      },
      {
        name: 'The Bailiffs',
        colour: '#a33226',
        budget: 5,
        deployment: 'In the strip marked Manor road.',
        briefing:
          'You are paid by the day, and by the well. Your runners are quick and will not take much hurt, so put them where the walls are. The gamekeeper has been sent for.',
        units: [
          figures(1, 'Steward', 4, 4, 4),
          figures(2, 'Bailiff', 3, 3, 3),
          figures(2, 'Runner', 4, 3, 2),
        ],
      },
    ],
    arrivals: [
      { name: 'The outrider', side: 0, turn: 2, roll: 4, units: [figures(1, 'Outrider', 4, 3, 2)] },
      { name: 'The gamekeeper', side: 1, turn: 2, roll: 4, units: [figures(1, 'Gamekeeper', 4, 3, 2)] },
    ],
    objectives: [
      { name: 'Market well', zone: 'Market well', points: 2, from: 1 },
      { name: 'Church well', zone: 'Church well', points: 1, from: 1 },
      { name: 'Tanner’s well', zone: 'Tanner’s well', points: 1, from: 1 },
    ],
  }),
  shipped('last-ferry', {
    name: 'The Last Ferry',
    ruleSet: 'skirmash',
    turns: 4,
    briefing:
      'A clerk has fled the city with the Governor’s second set of accounts under her coat. Her friends have brought her as far as the river, where the last ferry leaves at dusk. The Watch has a post at the landing, and more men out on the roads.',
    map: {
      width: 24,
      depth: 24,
      terrain: [
        way('river', 3, [0, 0], [24, 1.5]),
        way('road', 1.2, [5, 24], [16.5, 3], -2),
        way('road', 1, [24, 13], [10, 11], 1),
        piece('building', 10.5, 5.5, 3.5, 2.5),
        piece('building', 16, 15, 4, 3, 15),
        piece('building', 4, 12, 3.5, 2.5, 70),
        piece('wall', 16.5, 8, 4, 0.4),
        piece('wall', 11, 17, 3, 0.4, 10),
        piece('wood', 4, 6, 6, 4.5, 160),
        piece('wood', 21, 19, 5, 4, 30),
        piece('hedge', 21, 10, 4, 0.6, 10),
        label('The Sallow', 6, 1.2, 0.9),
        zone('Landing', [13, 2.5], [19, 7]),
        zone('East road', [21.5, 10.5], [24, 15.5]),
        zone('City road', [0, 20.5], [16, 24], 0),
        zone('Watch post', [7, 7.5], [21, 11], 1),
      ],
    },
    sides: [
      {
        name: 'The Fugitives',
        colour: '#3d7032',
        deployment: 'In the strip marked City road.',
        briefing:
          'You outnumber the post, but not for long. Break it before the patrol comes back, then get everyone down to the landing. The clerk is worth more than any of you, and she knows it.',
        units: [
          figures(1, 'Clerk', 4, 2, 3),
          figures(2, 'Old soldier', 4, 4, 4),
          figures(3, 'Friend', 3, 3, 3),
        ],
      },
      {
        name: 'The Watch',
        colour: '#a33226',
        deployment: 'In the strip marked Watch post.',
        briefing:
          'The Governor wants the clerk stopped, and has not said that she must be able to talk. Keep the wall between you and them until the patrol comes in by the east road.',
        units: [figures(1, 'Sergeant', 4, 4, 4), figures(2, 'Watchman', 3, 3, 3)],
      },
    ],
    arrivals: [
      {
        name: 'The patrol',
        side: 1,
        turn: 2,
        roll: 4,
        zone: 'East road',
        units: [figures(2, 'Patrolman', 3, 3, 3)],
      },
    ],
    events: [{ name: 'The ferryman rings his bell', text: 'He casts off when this round ends.', turn: 4 }],
    objectives: [
      { name: 'Aboard', for: 'count', zone: 'Landing', side: 0, points: 2 },
      { name: 'The landing', zone: 'Landing', points: 2 },
      { name: 'The clerk', for: 'destroy', unit: 'Clerk', side: 1, points: 2 },
    ],
  }),
];
