import { label, shipped, unitsFrom, way, zone } from '../../../scenarios/writing';
import { piece } from '../../../table/layouts/pieces';
import { MUSKET_ARMIES } from '../armies/horse-and-musket';

const britain = unitsFrom(MUSKET_ARMIES.samples[0]!);
const france = unitsFrom(MUSKET_ARMIES.samples[1]!);
const BRITAIN = { name: 'Britain', colour: '#a33226' };
const FRANCE = { name: 'France', colour: '#2b5687' };

export const MUSKET_SCENARIOS = [
  shipped('bridge-at-san-telmo', {
    name: 'The Bridge at San Telmo',
    ruleSet: 'horse-and-musket',
    turns: 8,
    briefing:
      'The British army is in retreat, and its sick and its silver are still on the road. A rearguard has turned at the last bridge before the mountains, where the engineers are packing the arch with powder.\nGuns can cross only by the bridge. Other troops can wade anywhere, which takes a whole move.',
    map: {
      width: 60,
      depth: 48,
      terrain: [
        way('river', 3, [0, 31], [60, 27]),
        way('road', 2.2, [33, 48], [24, 0], 2),
        way('road', 1.6, [60, 8], [29.5, 19], -2),
        piece('hill', 14, 39, 18, 9, 175),
        piece('hill', 13, 12, 14, 8, 20),
        piece('wood', 49, 19, 12, 7, 170),
        piece('wood', 52, 39, 10, 8, 20),
        piece('building', 24.5, 22, 4, 3, 80),
        piece('building', 34, 22.5, 4, 3, 170),
        piece('building', 38, 36, 5, 3.5),
        piece('wall', 39, 33, 8, 0.7, 177),
        label('San Telmo', 19, 23, 1.6),
        label('Río Frío', 9, 30.5, 1.6, 356),
        zone('Bridge', [25, 25], [36, 33]),
        zone('Mountain road', [26, 43], [40, 48]),
        zone('East road', [54, 3], [60, 13]),
        zone('South bank', [5, 34], [55, 42], 0),
        zone('Valley road', [10, 0], [44, 7], 1),
      ],
    },
    sides: [
      {
        ...BRITAIN,
        deployment:
          'On the South bank, before France deploys. The Light Company may instead be in the village.',
        briefing:
          'Every turn that you keep the bridge is a mile for the wagons. Keep it as long as you can, and no longer: the general would like the rearguard back. Watch the river on your right, where their horse can wade.',
        units: britain('28th Foot', '42nd Foot', 'Light Company', 'Light Dragoons', 'Horse Artillery'),
      },
      {
        ...FRANCE,
        deployment: 'On the Valley road.',
        briefing:
          'The Emperor has asked twice why the English are still in Spain. Press them at the bridge with what you have, and turn them with the brigade that is coming by the east road. The mountain road behind them is the real prize.',
        units: france('8th Line', '24th Line', 'Voltigeurs', 'Hussars', 'Field Battery'),
      },
    ],
    arrivals: [
      {
        name: 'The flanking brigade',
        side: 1,
        turn: 2,
        roll: 4,
        zone: 'East road',
        units: france('45th Line', 'Lancers'),
      },
      {
        name: 'The Guards turn back',
        side: 0,
        turn: 5,
        roll: 4,
        zone: 'Mountain road',
        units: britain('Foot Guards'),
      },
    ],
    events: [
      {
        name: 'The bridge goes up',
        text: 'Any unit on it loses one figure in four. From now on it must be waded, like the rest of the river; the ground round it still scores.',
        turn: 6,
        roll: 5,
      },
    ],
    objectives: [
      { name: 'Time gained', zone: 'Bridge', side: 0, points: 1, from: 3 },
      { name: 'The crossing', zone: 'Bridge', side: 1, points: 3 },
      { name: 'The road to the mountains', zone: 'Mountain road', side: 1, points: 4 },
      { name: 'Units broken', for: 'destroy', points: 1 },
    ],
  }),
  shipped('four-roads', {
    name: 'The Inn at Four Roads',
    ruleSet: 'horse-and-musket',
    turns: 8,
    briefing:
      'Neither general meant to fight today. Each has sent an advance guard to the same crossroads, to find him a bed for the night, and the rest of each army is strung out for miles behind.',
    map: {
      width: 60,
      depth: 48,
      terrain: [
        way('road', 2.2, [28, 48], [32, 0]),
        way('road', 2, [0, 30], [60, 18]),
        piece('building', 34.5, 27, 5, 3.5, 170),
        piece('building', 25.5, 21, 4, 3, 170),
        piece('hill', 48, 30, 15, 9, 165),
        piece('wood', 12, 18, 14, 10, 165),
        piece('hedge', 19, 34, 12, 1, 170),
        piece('hedge', 41, 14, 12, 1, 170),
        piece('building', 49, 30, 2.5, 2.5, 45),
        zone('Crossroads', [23, 18], [38, 30]),
        zone('Windmill hill', [42, 26], [55, 35]),
        zone('Cork wood', [5, 13], [18, 22]),
        zone('South road', [18, 42], [40, 48], 0),
        zone('North road', [20, 0], [42, 6], 1),
      ],
    },
    sides: [
      {
        ...BRITAIN,
        deployment: 'On the South road.',
        briefing:
          'Your infantry is closer than theirs, and your cavalry is worse. Get a battalion into the inn, and do not let the dragoons go after anything.',
        units: britain('Light Dragoons', 'Light Company', '3rd Foot'),
      },
      {
        ...FRANCE,
        deployment: 'On the North road.',
        briefing:
          'You have the better horse, and for an hour that is all that you have. Use it to make them deploy early and far back. When the guns come, the windmill hill commands everything.',
        units: france('Hussars', 'Lancers', 'Voltigeurs', 'Horse Battery'),
      },
    ],
    arrivals: [
      {
        name: 'The first brigade',
        side: 0,
        turn: 2,
        roll: 3,
        zone: 'South road',
        units: britain('28th Foot', '88th Foot'),
      },
      {
        name: 'The guns',
        side: 0,
        turn: 4,
        roll: 4,
        zone: 'South road',
        units: britain('Foot Artillery', 'Heavy Dragoons'),
      },
      {
        name: 'The first brigade',
        side: 1,
        turn: 3,
        roll: 2,
        zone: 'North road',
        units: france('96th Line', 'Grenadiers'),
      },
      {
        name: 'The reserve',
        side: 1,
        turn: 4,
        roll: 4,
        zone: 'North road',
        units: france('45th Line', 'Field Battery'),
      },
    ],
    events: [
      {
        name: 'A cloudburst',
        text: 'The priming is wet. No infantry can fire in this turn.',
        turn: 4,
        roll: 6,
      },
    ],
    objectives: [
      { name: 'The crossroads', zone: 'Crossroads', points: 1, from: 4 },
      { name: 'Windmill hill', zone: 'Windmill hill', points: 2 },
      { name: 'Cork wood', zone: 'Cork wood', points: 2 },
    ],
  }),
];
