import { expect, test } from 'vitest';
import { createRecordSet } from '#shared/app/record-set';
import { binContents, deleteForGood, moveToBin, restoreFromBin } from '#shared/records/bin';
import { checkChange, findDangling, usersOf } from '#shared/records/references';
import { army, entry, game, houseRules, profile, put, remove, step } from '../support/library';

const stamps = { now: () => '2030-01-01T00:00:00.000Z' };

function library() {
  const reds = army('Reds', ['Albert', 'Boris'], { houseRulesId: 'Ours' });
  reds.units[1].links = [{ entryId: 'Knight', count: 1 }];
  const knight = entry('Knight', { profiles: { duel: 'Albert' } });
  return createRecordSet([
    profile('Albert'),
    profile('Boris'),
    houseRules('Ours'),
    knight,
    reds,
    game('g'),
    step('g', 1),
  ]);
}

const ids = (records) => records.map(({ id }) => id);

test.each([
  ['Albert', ['Knight', 'Reds']],
  ['Ours', ['Reds']],
  ['Knight', ['Reds']],
  ['Reds', []],
  ['g', []],
])('%s is used by %j, and deleting it for good leaves nothing dangling', (id, users) => {
  const records = library();
  expect(ids(usersOf(records, [id]))).toEqual(users);
  const change = deleteForGood([records.find(id)], records);
  checkChange(records, change);
  records.apply(change);
  expect([records.find(id), findDangling(records)]).toEqual([undefined, []]);
});

test('deleting a profile for good takes only its unit from an army, even one in the bin', () => {
  const records = library();
  records.apply(moveToBin([records.find('Reds')], stamps));
  records.apply(deleteForGood([records.find('Albert')], records));
  expect(ids(records.find('Reds').units)).toEqual(['unit-Boris']);
});

test('what is in the bin is kept by its users, and comes back as it was', () => {
  const records = library();
  records.apply(moveToBin([records.find('Albert')], stamps));
  expect([ids(records.all('profile')), ids(binContents(records))]).toEqual([['Boris'], ['Albert']]);
  expect(findDangling(records)).toEqual([]);
  records.apply(restoreFromBin(binContents(records)));
  expect(records.list()).toStrictEqual(library().list());
});

test.each([
  [remove('Boris'), 'The army "Reds" still uses'],
  [put(army('Blues', ['Nobody'])), 'The army "Blues" needs a record (profile)'],
  [put(army('Blues', ['Ours'])), 'The army "Blues" needs a record (profile)'],
  [{ ...put(step('g', 2)), remove: ['g'] }, 'needs a record (game)'],
  [put(houseRules('Albert')), 'has the id of something else'],
  [put(game('../g')), 'cannot name a file'],
])('a change is refused: %#', (change, message) => {
  expect(() => checkChange(library(), change)).toThrow(message);
});
