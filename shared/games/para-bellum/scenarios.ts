import { label, shipped, unitsFrom, way, zone } from '../../scenarios/writing';
import { piece } from '../../table/layouts/pieces';
import { PARA_BELLUM_SAMPLES } from './samples';

const rifles = unitsFrom(PARA_BELLUM_SAMPLES[0]!);
const raiders = unitsFrom(PARA_BELLUM_SAMPLES[1]!);
const RIFLES = { name: 'Colonial Rifles', colour: '#3f5f3a' };
const RAIDERS = { name: 'Ash Raiders', colour: '#8a4a1c' };

export const PARA_BELLUM_SCENARIOS = [
  shipped('relay-nine', {
    name: 'Relay Nine',
    ruleSet: 'para-bellum',
    turns: 6,
    briefing:
      'The mast at Relay Nine is the only one on the plateau that can reach orbit. One squad guards it, and has just begun to send a warning that will take all night. The ash storm that hid the raiders is blowing over.',
    map: {
      width: 48,
      depth: 48,
      terrain: [
        piece('hill', 24, 27, 20, 15),
        way('road', 2.2, [26, 48], [24, 29], 2),
        piece('building', 24, 26, 4, 4, 45),
        piece('wall', 19, 21.5, 7, 0.8, 160),
        piece('wall', 29.5, 21.5, 7, 0.8, 20),
        piece('building', 9, 33, 5, 4, 10),
        piece('wood', 10, 14, 11, 8, 30),
        piece('wood', 39, 15, 10, 8, 150),
        piece('hill', 25, 9, 11, 6),
        piece('wall', 39, 32, 7, 0.8, 70),
        label('Glass thorn', 10, 14, 1.5),
        zone('Mast', [16, 21], [32, 33], 0),
        zone('Generator', [4, 28], [14, 38]),
        zone('Supply road', [18, 43], [34, 48]),
        zone('Ash flats', [0, 0], [48, 6], 1),
      ],
    },
    sides: [
      {
        ...RIFLES,
        deployment: 'Round the mast, before the raiders.',
        briefing:
          'Keep the mast, and the warning goes out a piece at a time. The relief column is on the supply road. Without the generator you will have nothing to call the lander down with in the morning.',
        units: rifles('Command group', 'First squad'),
      },
      {
        ...RAIDERS,
        deployment: 'On the ash flats.',
        briefing:
          'Every hour that the mast talks, another town bars its gates. Cross the open ground while the ash still hangs. The brutes are slow, and have been told to follow the noise.',
        units: raiders('Warlord', 'Red pack', 'Grey pack'),
      },
    ],
    arrivals: [
      {
        name: 'The relief column',
        side: 0,
        turn: 3,
        roll: 3,
        zone: 'Supply road',
        units: rifles('Second squad', 'Walker'),
      },
      {
        name: 'The brutes',
        side: 1,
        turn: 2,
        roll: 3,
        text: 'They enter on the east or the west edge, in its northern half.',
        units: raiders('Brutes'),
      },
    ],
    events: [
      {
        name: 'The ash still hangs',
        text: 'In this turn no shot can be fired at more than 12″ (30 cm).',
        turn: 1,
      },
    ],
    objectives: [
      { name: 'The warning', zone: 'Mast', side: 0, points: 1, from: 2 },
      { name: 'The mast silenced', zone: 'Mast', side: 1, points: 2, from: 3 },
      { name: 'The generator', zone: 'Generator', points: 2 },
    ],
  }),
  shipped('salvage-rights', {
    name: 'Salvage Rights',
    ruleSet: 'para-bellum',
    turns: 5,
    briefing:
      'A freighter broke up over the badlands last night and came down in three pieces. By law it belongs to the insurers. The law is eleven light years away.',
    map: {
      width: 48,
      depth: 48,
      terrain: [
        way('road', 4, [0, 33], [48, 15]),
        piece('building', 24, 24, 8, 4, 160),
        piece('building', 8, 30, 4, 3, 130),
        piece('building', 40, 18, 4, 3, 10),
        piece('hill', 12, 15, 13, 8, 160),
        piece('hill', 36, 33, 13, 8, 160),
        piece('wood', 29, 12, 8, 6, 20),
        piece('wood', 19, 36, 8, 6, 20),
        piece('wall', 17, 22, 5, 0.8, 60),
        piece('wall', 31, 26, 5, 0.8, 60),
        label('The furrow', 15.5, 27.5, 1.3, 340),
        zone('Hold', [18, 19], [30, 29]),
        zone('Bridge', [3, 25], [12, 35]),
        zone('Reactor', [36, 13], [45, 23]),
        zone('South rim', [0, 41], [48, 48], 0),
        zone('North rim', [0, 0], [48, 7], 1),
      ],
    },
    sides: [
      {
        ...RIFLES,
        budget: 400,
        deployment: 'On the south rim. The sides take turns to place a unit.',
        briefing:
          'The colony needs what is in the hold, and the Governor wants the log from the bridge before anyone else reads it. Their warlord is all that keeps the packs together.',
        units: rifles('Command group', 'First squad', 'Second squad', 'Walker'),
      },
      {
        ...RAIDERS,
        budget: 400,
        deployment: 'On the north rim.',
        briefing:
          'A reactor will warm the clan for twenty winters. Take it, take whatever else will lift, and bring back the captain’s hat.',
        units: raiders('Warlord', 'Red pack', 'Grey pack', 'Brutes'),
      },
    ],
    events: [
      {
        name: 'The reactor vents',
        text: 'Each unit within 6″ (15 cm) of the reactor loses one model, which its owner picks.',
        turn: 3,
        roll: 5,
        repeats: true,
      },
    ],
    objectives: [
      { name: 'The hold', zone: 'Hold', points: 1, from: 2 },
      { name: 'The bridge', zone: 'Bridge', points: 3 },
      { name: 'The reactor', zone: 'Reactor', points: 3 },
      { name: 'Commanders killed', for: 'count', points: 2 },
    ],
  }),
];
