import type { z } from 'zod';
import { missionSchema, type Mission } from '../../engine/sheet/mission';

const write = (id: string, mission: z.input<typeof missionSchema>): Mission & { id: string } => ({
  ...missionSchema.parse(mission),
  id: `shipped-${id}`,
});

const FIVE_ROUNDS = {
  rounds: 5,
  phases: ['Command', 'Movement', 'Shooting', 'Charge', 'Fight'],
  bonuses: [{ id: 'painted', name: 'Painted army', points: 10 }],
  resources: [{ id: 'command', name: 'Command points', gain: 1 }],
};
const PRIMARY = { id: 'primary', name: 'Primary', roundCap: 15, cap: 50, awards: [5, 10, 15] };

const ORDERS: [name: string, points: number, text: string][] = [
  ['Take the middle', 3, 'End your turn with more units than the enemy near the centre of the table.'],
  ['Raid their camp', 4, 'End your turn with a unit wholly in the enemy’s deployment area.'],
  ['Keep the home fires', 2, 'Still hold your home objective at the end of the enemy’s next turn.'],
  ['Cut off the head', 5, 'Destroy one of the enemy’s leaders.'],
  ['Fell a giant', 4, 'Destroy an enemy vehicle or monster.'],
  ['Thin the ranks', 3, 'Destroy two enemy units in one round.'],
  ['Both flanks', 3, 'End your turn with a unit close to each of the two side edges.'],
  ['Turn them out', 5, 'Take an objective that the enemy held when your turn began.'],
  ['Hold the line', 3, 'End the enemy’s turn with none of their units in your deployment area.'],
  ['Search the ruins', 3, 'Have a unit in the enemy’s half give up its attacks to search.'],
  ['The greater share', 4, 'End your turn holding more objectives than the enemy.'],
  ['Blood for blood', 2, 'Destroy a unit that has destroyed one of yours.'],
];

/** Plain missions in our own words, to play as they are or to copy and change. */
export const SHIPPED_MISSIONS = [
  write('chosen', {
    ...FIVE_ROUNDS,
    name: 'Primary and two secondaries',
    text: 'Score the primary each round, and two secondaries that each player chooses.',
    lines: [
      PRIMARY,
      { id: 'first', name: 'Secondary 1', cap: 20, awards: [2, 3, 4], chosen: true },
      { id: 'second', name: 'Secondary 2', cap: 20, awards: [2, 3, 4], chosen: true },
    ],
  }),
  write('drawn', {
    ...FIVE_ROUNDS,
    name: 'Primary and drawn orders',
    text: 'Score the primary each round. Draw up to two orders in your turn, and score or discard each.',
    lines: [PRIMARY, { id: 'orders', name: 'Orders', cap: 40 }],
    cards: ORDERS.map(([name, points, text], at) => ({ id: `order-${at + 1}`, name, points, text })),
  }),
  write('ground', {
    name: 'Ground and tactics',
    text: 'Score for the ground that you hold and for one feat each turn. Who goes first is settled each round.',
    phases: ['Hero', 'Movement', 'Shooting', 'Charge', 'Combat', 'End of turn'],
    lines: [
      { id: 'ground', name: 'Objectives', roundCap: 10, awards: [2, 4, 6] },
      { id: 'tactics', name: 'Tactics', awards: [4, 5] },
    ],
    resources: [{ id: 'command', name: 'Command points', gain: 4, when: 'round', resets: true }],
  }),
  write('skirmish', {
    name: 'Four-round skirmish',
    text: 'The players act by turns within each round, and score for objectives and for kills.',
    rounds: 4,
    sharedTurn: true,
    lines: [
      { id: 'objectives', name: 'Objectives', awards: [1, 2, 3] },
      { id: 'kills', name: 'Kills', awards: [1, 2] },
    ],
    resources: [{ id: 'command', name: 'Command points', initial: 2, gain: 1, when: 'round' }],
  }),
  write('plain', {
    name: 'Just the points',
    text: 'One score for each player in each round, with no caps.',
    rounds: 6,
    lines: [{ id: 'points', name: 'Points', awards: [1, 2, 5] }],
  }),
];
