import { expect, test } from 'vitest';
import { readRoster } from '#shared/armies/rosters/reading/read-roster';
import { sandtable } from '../../../support/cli';
import { asJson, pick, REPORTED, rosterOf, statLine, weapon } from '../../../support/rosters';

const lined = (type, name, number = 1, ...selections) =>
  pick(type, name, number, { profiles: [statLine(name)], selections });
const holding = (type, name, ...selections) => pick(type, name, 1, { selections });

test.each([
  [
    'a setting typed as a unit',
    holding('unit', 'Game size', pick('upgrade', 'Large')),
    { 'Boarding Party': 0 },
  ],
  ['a unit with no model', lined('unit', 'Kraken', 1, weapon('Arm', 8)), { Kraken: 1 }],
  ['a size in a name', lined('unit', 'Eels', 1, pick('model', '10 Eels', 2)), { Eels: 20 }],
  ['a calibre in a name', lined('model', '12 pdr Gun'), { '12 pdr Gun': 1 }],
  [
    'figures typed as upgrades',
    lined(
      'unit',
      'Diver',
      1,
      pick('upgrade', 'Diver with net', 3),
      holding('upgrade', 'Chief Diver'),
      weapon('Knife', 4),
    ),
    { Diver: 4 },
  ],
  ...[
    ['troopers', pick('upgrade', 'Warden', 9)],
    ['armed troopers', pick('upgrade', 'Wardens w/ carbine', 9, { selections: [weapon('Carbine', 9)] })],
    ['troopers of another name', pick('upgrade', 'Guard', 9, { selections: [weapon('Carbine', 9)] })],
    ['troopers in a group', holding('upgrade', 'Wardens', pick('upgrade', 'Warden', 9))],
    ['troopers counted in their name', pick('upgrade', '9 Wardens')],
  ].map(([title, troopers]) => [
    `${title}, typed as upgrades beside a model`,
    lined('unit', 'Warden', 1, pick('model', 'Sergeant'), troopers, pick('upgrade', 'Warden armour', 10)),
    { Warden: 10 },
  ]),
  ['models in a model', holding('model', 'Rowers', lined('model', 'Rower', 6)), { Rower: 6 }],
  ['a model with an escort', lined('model', 'Barge', 1, lined('model', 'Skiff', 2)), { Barge: 1, Skiff: 2 }],
  [
    'mounts, and crew in a regiment',
    holding('unit', 'Riders', lined('model', 'Rider', 5, lined('mount', 'Seal', 5)), lined('crew', 'Bugler')),
    { Rider: 5 },
  ],
  [
    'the crew of one gun',
    holding('unit', 'Battery', lined('model', 'Gun'), lined('crew', 'Gunner', 3)),
    { Gun: 1, Gunner: 3 },
  ],
  [
    'a warband in an upgrade',
    holding(
      'upgrade',
      'Band',
      lined('model', 'Chief'),
      holding(
        'unit-group',
        'Followers',
        lined('upgrade', 'Wrecker', 1, pick('model', 'Man', 7), lined('upgrade', 'Mule')),
      ),
    ),
    { Chief: 1, Wrecker: 7 },
  ],
])('%s', async (_, selection, counts) => {
  const { units } = await readRoster(asJson(rosterOf([selection])));
  expect(
    Object.fromEntries(units.flatMap(({ members }) => members.map(({ name, count }) => [name, count]))),
  ).toEqual(counts);
});

test('troopers-as-upgrades.ros has ten figures', async () => {
  const { out } = await sandtable('import', `${REPORTED}troopers-as-upgrades.ros`, '--dry-run', '--json');
  expect(JSON.parse(out).units).toMatchObject([{ figures: 10 }]);
});
