import { expect, test } from 'vitest';
import { createSuggester } from '#shared/collection/photos/suggest';
import { libraryOf, linkedArmy, photo } from '../../support/collection';
import { entry } from '../../support/library';

const moved = (on, to) => ({ moves: [{ on, from: 'unpainted', to, count: 1 }] });
const guard = linkedArmy('army', [['Plastic cavalry', 3]]);
guard.units[0].name = 'Imperial Guard Lancers';
const RECORDS = [
  ...['Boyz', 'Beast Snagga Boyz', 'Nobz', 'Warboss'].map((name) => entry(name, { army: 'Orks' })),
  entry('Intercessors', { army: 'Space Marines', ...moved('2030-03-09', 'painted') }),
  entry('Assault Intercessors', { army: 'Space Marines', ...moved('2030-03-07', 'primed') }),
  entry('Terminators', { photos: [{ ...photo(1), taken: '2030-05-01T18:00:00' }] }),
  entry('french', { name: 'Line infantry', army: 'French' }),
  entry('british', { name: 'Line infantry', army: 'British', ...moved('2030-04-01', 'painted') }),
  ...[
    '95th Rifles',
    '60th Rifles',
    'Chasseurs à cheval',
    'Saxon spearmen',
    'Painted ladies',
    'Tank 2041',
    'Стрельцы',
  ].map((name) => entry(name)),
  entry('Plastic cavalry', { code: 'WGN-12' }),
  entry('Prussian horse battery', { army: 'Prussian' }),
  entry('Gretchin', { deletedAt: '2030-01-01' }),
  guard,
];

/** For each `[path, taken]`, its suggestions. */
function suggest(files, sittings = []) {
  const inbox = files.map(([path, taken], at) => {
    const folders = path.split('/');
    return { kind: 'inboxPhoto', id: `p${at}`, name: folders.pop(), folders, photo: { ...photo(2), taken } };
  });
  return [...createSuggester()(libraryOf(...RECORDS, ...inbox), sittings).values()];
}
const idsOf = (suggestions) => suggestions.map(({ entry }) => entry.id);

test.each([
  ['ork boyz 3 wip.jpg', 'Boyz'],
  ['ork_boys_final.JPG', 'Boyz'],
  ['OrkBoyz3.jpg', 'Boyz'],
  ['orkboyz.jpg', 'Boyz'],
  ['beast-snagga-boyz.jpg', 'Beast Snagga Boyz'],
  ['beastsnaggas.jpg', 'Beast Snagga Boyz'],
  ['war boss front.png', 'Warboss'],
  ['nob.jpg', 'Nobz'],
  ['intercessor sergeant.jpg', 'Intercessors'],
  ['intercesors.jpg', 'Intercessors'],
  ['assault intercessors 2.jpg', 'Assault Intercessors'],
  ['termis.jpg', 'Terminators'],
  ['french line infantry.jpg', 'french'],
  ['British/Line infantry/IMG_2041.HEIC', 'british'],
  ['95th rifles.jpg', '95th Rifles'],
  ['chasseurs a cheval.jpg', 'Chasseurs à cheval'],
  ['saxon spearman.jpg', 'Saxon spearmen'],
  ['стрельцы 2.jpg', 'Стрельцы'],
  ['WGN-12.jpg', 'Plastic cavalry'],
  ['Imperial Guard Lancers/DSC00012.JPG', 'Plastic cavalry'],
  ['Photos/Nobz/WIP/IMG_2041.HEIC', 'Nobz'],
  ['Boyz/warboss.jpg', 'Warboss'],
])('%s is surely of %s', (path, id) => {
  expect(suggest([[path, '2030-03-09']])[0][0]).toMatchObject({ entry: { id }, sure: true });
});

test.each(['IMG_2041.HEIC', 'DCIM/painted wip 3.jpg', 'gretchin.jpg', 'holiday.jpg', '.jpg'])(
  '%s suggests nothing',
  (path) => expect(suggest([[path]])).toEqual([[]]),
);

test('a date chooses between entries of one name, but is never sure', () => {
  const [found] = suggest([['line infantry.jpg', '2030-04-01']]);
  expect(idsOf(found)).toEqual(['british', 'french']);
  expect(found[0]).toMatchObject({ sure: false, why: ['Named in the file', 'Moved to Painted that day'] });
});

test('a folder named for an army offers its entries, and is not sure', () => {
  const [found] = suggest([['Space Marines/IMG_1.jpg', '2030-03-05']]);
  expect(idsOf(found)).toEqual(['Assault Intercessors', 'Intercessors']);
  expect(found[0].sure).toBe(false);
});

test.each(['Prussian/IMG_1.jpg', 'prussian.jpg', 'battery.jpg'])('%s is only a guess', (path) =>
  expect(suggest([[path]])[0][0]).toMatchObject({ entry: { id: 'Prussian horse battery' }, sure: false }),
);

test('the nearest change of stage comes first, as does a painting session', () => {
  const files = ['2030-03-10T09:00:00', '2030-03-06', '2030-03', '2030-03-20', '2030-07-01'].map((taken) => [
    'IMG_2041.HEIC',
    taken,
  ]);
  expect(suggest(files, [{ on: '2030-07-01', entryId: 'Nobz' }]).map(idsOf)).toEqual([
    ['Intercessors', 'Assault Intercessors'],
    ['Assault Intercessors', 'Intercessors'],
    [],
    [],
    ['Nobz'],
  ]);
});

test('a photo goes with its nearest neighbour, assigned or surely named, even across midnight', () => {
  const found = suggest([
    ['IMG_1.jpg', '2030-05-01T18:02:00'],
    ['IMG_2.jpg', '2030-05-01T18:19:00'],
    ['nobz.jpg', '2030-05-01T18:20:00'],
    ['warboss.jpg', '2030-06-01T23:58:00'],
    ['IMG_3.jpg', '2030-06-02T00:01:00'],
  ]);
  expect(found.map((all) => all[0].entry.id)).toEqual(['Terminators', 'Nobz', 'Nobz', 'Warboss', 'Warboss']);
  expect(found[0][0].why).toEqual(['Taken within 2 minutes of a photo of it']);
});
