import { expect, test } from 'vitest';
import { readProfiles } from '#shared/app/read-import';
import { parseAssignments } from '#shared/base/assignments';
import { accepts, showValue, withInitials } from '#shared/base/fields';
import { paraBellum } from '#shared/games/para-bellum/para-bellum';

const field = paraBellum.profile
  .fields(withInitials(paraBellum.options))
  .find(({ id }) => id === 'equipment');
const read = (text) => parseAssignments([field], [`equipment=${text}`]).equipment;

test.each([
  ['', []],
  ['none', []],
  [
    'Medkit, Mk 2',
    [
      { name: 'Medkit', kind: 'other' },
      { name: 'Mk 2', kind: 'other' },
    ],
  ],
  ['Toughness 5', [{ name: 'Toughness 5', kind: 'toughness', toughness: 5 }]],
  ['Rifle (range 18", S4, shots=2)', [{ name: 'Rifle', kind: 'gun', range: 18, strength: 4, shots: 2 }]],
  ['Claws (Strength 5, damage: 2)', [{ name: 'Claws', kind: 'melee', strength: 5, damage: 2 }]],
  [
    'Vest (save 5+); Rifle (gun)',
    [
      { name: 'Vest', kind: 'armour', save: 5 },
      { name: 'Rifle', kind: 'gun' },
    ],
  ],
  ['Jet pack (flies, once a game)', [{ name: 'Jet pack', kind: 'other', effect: 'flies, once a game' }]],
])('reads %j', (text, items) => {
  expect(read(text)).toEqual(items);
});

test.each([
  ['Rifle (range 24', /brackets do not pair up/],
  ['Rifle (rang 24)', /Did you mean "range"/],
  ['Rifle (24")', /24"/],
  ['Vest (save 9)', /save must be a whole number from 2 to 6/],
  ['Shield gun (range 6, save 4)', /Write it as two/],
])('refuses %j', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('what is shown can be read back', () => {
  const lists = paraBellum.army.kit.flatMap(({ members }) => members.map(({ stats }) => stats.equipment));
  for (const list of lists) expect(read(showValue(field, list))).toEqual(list);
  expect(showValue(field, lists[0])).toBe('Rifle (Gun, Range 24″, Shots 1, Strength 3, Damage 1)');
});

test('a list accepts only items whose own fields are in range', () => {
  const values = [[{ kind: 'armour', save: 4, shots: 99 }], [{ kind: 'gun', shots: 99 }], ['Rifle'], 'Rifle'];
  expect(values.map((value) => accepts(field, value))).toEqual([true, false, false, false]);
});

test('a house rule can be a list', () => {
  expect(parseAssignments(paraBellum.options, ['own-actions=Dig in (long, gains cover); Reload'])).toEqual({
    ownActions: [{ name: 'Dig in', length: 'long', effect: 'gains cover' }, { name: 'Reload' }],
  });
});

test('a table of profiles can have a column that is a list', async () => {
  const table = (cell) => `Name\tMVT\tSHT\tFGT\tBDY\tEDR\tDCP\tE&S\nSoldier\t5\t4+\t3\t3\t1\t5+\t${cell}`;
  const { ruleSet, profiles } = await readProfiles(table('Rifle (range 24), Vest (save 6)'));
  expect([ruleSet, profiles[0].stats.equipment.map(({ kind }) => kind)]).toEqual([
    'para-bellum',
    ['gun', 'armour'],
  ]);
  await expect(readProfiles(table('Vest (save 9)'))).rejects.toThrow(/2.*Equipment.*from 2 to 6/);
});
