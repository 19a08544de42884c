import { expect, test } from 'vitest';
import { collectionLibrary } from '../../support/sheets';

const HEADER = 'Name,Army,Qty,Status,Box,Notes\n';
const FIRST = `${HEADER}Line,France,24,primed,A,Old\nLine,Spain,12,done,A,\nGun,France,2,primed,B,`;
const photo = { hash: 'a'.repeat(64), type: 'image/jpeg', width: 4, height: 3 };

async function imported() {
  const library = collectionLibrary();
  await library.import(FIRST);
  return library;
}

test("the sheet's words join the stages in their places, and nothing is dated", async () => {
  const library = await imported();
  await library.import('Name,Status\nTank,on sprue\nJeep,WIP');
  expect(library.stages().map(({ name }) => name)).toEqual([
    'on sprue',
    'Unpainted',
    'Assembled',
    'Primed',
    'WIP',
    'Painted',
    'done',
  ]);
  expect(library.records.all('entry').some((entry) => entry.moves)).toBe(false);
});

test('the same sheet again changes nothing', async () => {
  expect(await (await imported()).import(FIRST)).toMatchObject({ unchanged: 3, change: { put: [] } });
});

test('a later copy updates its entries, keeps what the app added, and deletes nothing', async () => {
  const library = await imported();
  const moves = [{ on: '2025-01-01', from: 'unpainted', to: 'primed', count: 24 }];
  const before = { ...library.entry('Line'), photos: [photo], moves };
  library.put(before);
  const result = await library.import(
    `${HEADER}Hussars,France,6,,C,\nLINE,Spain,12,done,A,\nLine,France,36,painted,D,`,
  );
  expect(library.records.get('entry', before.id)).toEqual({
    ...before,
    location: 'D',
    counts: { painted: 36 },
  });
  expect(result).toMatchObject({ added: [{ name: 'Hussars' }], missing: [{ name: 'Gun' }] });
  expect(library.records.all('entry')).toHaveLength(4);
});

test('what no row matches goes to the bin when asked', async () => {
  const library = await imported();
  await library.import(FIRST.replace(/\nGun.*/, ''), { binMissing: true });
  expect(library.records.binned('entry')).toMatchObject([{ name: 'Gun' }]);
});

test('a sheet with no stages keeps the painting done in the app', async () => {
  const library = collectionLibrary();
  await library.import('Name,Qty\nPike,24');
  library.put({ ...library.entry('Pike'), counts: { unpainted: 16, painted: 8 }, ownership: 'sold' });
  await library.import('Name,Qty\nPike,30');
  expect(library.entry('Pike')).toMatchObject({ counts: { unpainted: 22, painted: 8 }, ownership: 'sold' });
  await library.import('Name,Qty\nPike,10');
  expect(library.entry('Pike').counts).toEqual({ unpainted: 2, painted: 8 });
});

test('another sheet that shares a name overwrites nothing', async () => {
  const library = await imported();
  expect((await library.import('Name,Qty\nGun,9\nTank,3\nJeep,1')).added).toHaveLength(3);
});

test('a wish becomes owned when the checklist says so', async () => {
  const library = collectionLibrary();
  await library.import('Name,Own\nPike,0');
  expect(library.entry('Pike').ownership).toBe('wished');
  await library.import('Name,Own\nPike,2');
  expect(library.entry('Pike')).toMatchObject({ ownership: 'owned', counts: { unpainted: 2 } });
});

test('a later export brings its new lines of history, and an earlier one takes none away', async () => {
  const library = collectionLibrary();
  const lines = ['2025-01-01: 8 Unpainted → Primed', '2025-02-01: 8 Primed → Painted'];
  const sheet = (history) => `Name,Qty,Painting history\nLine,24,"${history.join('\n')}"`;
  for (const [history, kept] of [
    [lines.slice(0, 1), 1],
    [lines, 2],
    [lines.slice(0, 1), 2],
  ]) {
    await library.import(sheet(history));
    expect(library.entry('Line').moves).toHaveLength(kept);
  }
});

test('a row that is as it was takes back no painting dated since, and one that has moved on is followed', async () => {
  const library = await imported();
  const moves = [{ on: '2025-01-01', from: 'primed', to: 'painted', count: 1 }];
  library.put({ ...library.entry('Gun'), counts: { primed: 1, painted: 1 }, moves });
  expect(await library.import(FIRST)).toMatchObject({ unchanged: 3 });
  await library.import(FIRST.replace('2,primed', '2,painted'));
  expect(library.entry('Gun')).toMatchObject({ counts: { painted: 2 }, moves });
});

test('a row that gains figures keeps the painting dated since, and one that takes painting back says so', async () => {
  const library = await imported();
  const moves = [{ on: '2025-01-01', from: 'primed', to: 'painted', count: 1 }];
  library.put({ ...library.entry('Gun'), counts: { primed: 1, painted: 1 }, moves });
  expect((await library.import(FIRST.replace('2,primed', '5,primed'))).warnings).toEqual([]);
  expect(library.entry('Gun').counts).toEqual({ primed: 4, painted: 1 });
  const { warnings } = await library.import(FIRST.replace('2,primed', '3,primed'));
  expect(warnings).toEqual([expect.stringMatching(/fewer figures painted.*"Gun" from 1 to 0/)]);
});
