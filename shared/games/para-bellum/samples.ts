import type { Sample } from '../../rules/rule-set';
import type { Equipment, ParaBellumStats } from './stats';

type SampleUnit = Sample<ParaBellumStats>['units'][number];
type Profile = Omit<SampleUnit['members'][number], 'count'>;

function gun(name: string, range: number, shots: number, strength: number, damage = 1): Partial<Equipment> {
  return { name, kind: 'gun', range, shots, strength, damage };
}

function armour(name: string, save: number): Partial<Equipment> {
  return { name, kind: 'armour', save };
}

const RIFLE = gun('Rifle', 24, 1, 3);

const SOLDIER: Profile = {
  name: 'Modern Human Soldier',
  notes: "The stat line is the author's one published profile. The rifle and the points are ours.",
  stats: {
    movement: 5,
    shooting: 4,
    fighting: 3,
    body: 3,
    endurance: 1,
    discipline: 5,
    leader: false,
    hq: false,
    command: 0,
    equipment: [RIFLE],
    tech: '3',
    cost: 10,
  },
};

/** A profile of ours, told by how it differs from another. */
function like({ stats }: Profile, name: string, changes: Partial<ParaBellumStats>): Profile {
  return { name, stats: { ...stats, ...changes } };
}

const SERGEANT = like(SOLDIER, 'Sergeant', { discipline: 4, leader: true, cost: 15 });
const GUNNER = like(SOLDIER, 'Gunner', { equipment: [gun('Machine gun', 36, 3, 4)], cost: 25 });
const CAPTAIN = like(SOLDIER, 'Captain', {
  fighting: 4,
  endurance: 3,
  discipline: 3,
  leader: true,
  hq: true,
  equipment: [gun('Pistol', 12, 1, 3), armour('Flak vest', 5)],
  cost: 50,
});
const WALKER = like(SOLDIER, 'Walker', {
  movement: 6,
  body: 6,
  endurance: 5,
  discipline: 4,
  equipment: [
    gun('Autocannon', 48, 2, 7, 2),
    armour('Plating', 4),
    { name: 'Sealed hull', kind: 'toughness', toughness: 7 },
  ],
  cost: 100,
});

const RAIDER = like(SOLDIER, 'Raider', {
  movement: 7,
  shooting: 5,
  fighting: 4,
  equipment: [gun('Spike thrower', 12, 2, 3)],
  tech: '2',
});
const PACK_LEADER = like(RAIDER, 'Pack leader', { fighting: 5, discipline: 4, leader: true, cost: 15 });
const BRUTE = like(RAIDER, 'Brute', {
  movement: 5,
  body: 5,
  endurance: 3,
  equipment: [
    gun('Scrap gun', 8, 1, 5),
    { name: 'Maul', kind: 'melee', strength: 7, damage: 2 },
    armour('Hide', 5),
  ],
  cost: 40,
});
const WARLORD = like(BRUTE, 'Warlord', {
  movement: 6,
  fighting: 6,
  body: 4,
  endurance: 4,
  discipline: 3,
  leader: true,
  hq: true,
  equipment: [
    gun('Spike thrower', 12, 2, 3),
    { name: 'Grafted limbs', kind: 'strength', strength: 6 },
    armour('Trophy plate', 4),
  ],
  cost: 80,
});

function unit(name: string, ...members: [count: number, Profile][]): SampleUnit {
  return { name, members: members.map(([count, profile]) => ({ ...profile, count })) };
}

const squad = (name: string): SampleUnit => unit(name, [1, SERGEANT], [7, SOLDIER], [1, GUNNER]);
const pack = (name: string): SampleUnit => unit(name, [1, PACK_LEADER], [8, RAIDER]);

export const PARA_BELLUM_SAMPLES: Sample<ParaBellumStats>[] = [
  {
    name: 'Colonial Rifles',
    blurb: 'A force of ours, built on the Modern Human Soldier: steady fire, and a walker.',
    colour: '#3f5f3a',
    units: [
      unit('Command group', [1, CAPTAIN], [2, SOLDIER]),
      squad('First squad'),
      squad('Second squad'),
      unit('Walker', [1, WALKER]),
    ],
  },
  {
    name: 'Ash Raiders',
    blurb: 'A force of ours that must get close: quick packs, and brutes behind them.',
    colour: '#8a4a1c',
    units: [unit('Warlord', [1, WARLORD]), pack('Red pack'), pack('Grey pack'), unit('Brutes', [3, BRUTE])],
  },
];

export const PARA_BELLUM_KIT = [
  unit('Soldiers', [5, SOLDIER]),
  squad('Rifle squad'),
  unit('Captain', [1, CAPTAIN]),
  unit('Walker', [1, WALKER]),
  pack('Raider pack'),
  unit('Brutes', [3, BRUTE]),
  unit('Warlord', [1, WARLORD]),
];
