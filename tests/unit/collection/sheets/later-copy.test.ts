import { expect, test } from 'vitest';
import { mergeEntries } from '#shared/armies/entries/merge';
import { splitEntry } from '#shared/armies/entries/split';
import { changeStages } from '#shared/collection/painting';
import { exportCsv } from '#shared/collection/sheets/export';
import { deleteForGood } from '#shared/records/bin';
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

test.each([
  ['Bare metal', 'Painted', ['Bare metal']],
  ['Not started', 'On sprue', ['On sprue', 'Not started']],
  ['Bare metal', 'Unpainted', ['Bare metal', 'Unpainted']],
  ['Primed', 'Painted', ['Unpainted']],
])('a first sheet with "%s" and "%s" begins its stages with %j', async (one, other, first) => {
  const library = collectionLibrary();
  const sheet = `Name,Status\nTank,${one}\nJeep,${other}`;
  await library.import(sheet);
  expect(library.stages().map(({ name }) => name)).toEqual([...first, 'Assembled', 'Primed', 'Painted']);
  expect((await library.import(sheet)).change.put).toEqual([]);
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
    notes: undefined,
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

const entriesOf = (library) => library.records.all('entry');
const edit = (library, name, values) => library.put({ ...library.entry(name), ...values });
const forget = (library) =>
  library.apply({ label: '', put: [], remove: library.records.all('sheetMemory').map(({ id }) => id) });
const split = (library, name, taken, as) =>
  library.apply(splitEntry(library.entry(name), taken, as, { ...library.records, ...library.stamps }).change);

test.each([
  ['is as it was', '2,primed', { primed: 1, painted: 1 }, 0],
  ['gains figures', '5,primed', { primed: 4, painted: 1 }, 0],
  ['loses an unpainted figure', '1,primed', { painted: 1 }, 0],
  ['has another status', '2,assembled', { primed: 1, painted: 1 }, 1],
  ['has another status and quantity', '5,assembled', { primed: 1, painted: 1 }, 1],
])('painting with no date is kept when its row %s', async (_, row, counts, conflicts) => {
  const library = await imported();
  edit(library, 'Gun', { counts: { primed: 1, painted: 1 } });
  expect((await library.import(FIRST.replace('2,primed', row))).conflicts).toHaveLength(conflicts);
  expect(library.entry('Gun').counts).toEqual(counts);
});

test('a conflict is raised again until it is settled, and never after', async () => {
  const library = await imported();
  edit(library, 'Gun', { location: 'Loft' });
  const later = FIRST.replace('primed,B', 'primed,Shed');
  for (const prefer of [undefined, undefined, 'library'])
    expect((await library.import(later, { prefer })).conflicts).toMatchObject([
      { name: 'Gun', label: 'Location', library: 'Loft', sheet: 'Shed' },
    ]);
  expect((await library.import(later, { prefer: 'sheet' })).conflicts).toEqual([]);
  expect(library.entry('Gun').location).toBe('Loft');
});

test('a sheet that takes back painting of its own says so', async () => {
  const { warnings } = await (await imported()).import(FIRST.replace('12,done', '12,primed'));
  expect(warnings).toEqual([expect.stringMatching(/fewer figures painted.*"Line" from 12 to 0/)]);
});

test('an emptied cell is emptied in the library, but a column that has gone erases nothing', async () => {
  const library = await imported();
  await library.import('Name,Army,Qty,Notes\nLine,France,24,\nLine,Spain,12,\nGun,France,2,');
  expect(library.entry('Line')).toMatchObject({ location: 'A', counts: { primed: 24 } });
  expect(library.entry('Line').notes).toBeUndefined();
  edit(library, 'Line', { location: 'Loft' });
  expect((await library.import(FIRST)).conflicts).toEqual([]);
  expect(library.entry('Line').location).toBe('Loft');
});

test('tags are merged one by one', async () => {
  const library = collectionLibrary();
  await library.import('Name,Tags\nPike,"metal, old"');
  edit(library, 'Pike', { tags: ['metal', 'old', 'favourite'] });
  await library.import('Name,Tags\nPike,"metal, rebased"');
  expect(library.entry('Pike').tags).toEqual(['metal', 'favourite', 'rebased']);
});

test.each([
  ['a typo in Army is mended', FIRST.replaceAll('France', 'French'), { army: 'French' }],
  ['every army is renamed', FIRST.replace(/France|Spain/g, 'Allies'), { army: 'Allies' }],
  ['a row is renamed', FIRST.replace('Gun', 'Foot artillery'), { name: 'Foot artillery' }],
])('nothing is doubled when %s, whatever the file is called', async (_, later, values) => {
  const library = await imported();
  const { id } = library.entry('Gun');
  expect(await library.import(later, { name: 'Copy (2)' })).toMatchObject({ added: [], conflicts: [] });
  expect(library.records.get('entry', id)).toMatchObject(values);
});

test('a bulk edit, a new name and a renamed stage in the library all stand', async () => {
  const library = collectionLibrary();
  const sheet = 'Name,Scale,Qty,Status\nPike,25mm,24,primed\nShot,25mm,12,done';
  await library.import(sheet);
  library.put(...entriesOf(library).map((entry) => ({ ...entry, scale: '28mm', name: `Royal ${entry.id}` })));
  const stages = library.stages().filter(({ name }) => name !== 'done');
  const renamed = stages.map((stage) => (stage.id === 'primed' ? { ...stage, name: 'Undercoated' } : stage));
  library.apply(changeStages(renamed, new Map(), library.records));
  expect((await library.import(sheet)).change.put).toEqual([]);
});

test.each([
  ['change places', 'Line,12,B\nLine,24,A', [24, 12]],
  ['change places as one grows', 'Line,12,B\nLine,30,A', [30, 12]],
  ['both change, one to the size of the other', 'Line,12,A\nLine,6,B', [12, 6]],
  ['are joined by a third', 'Line,6,C\nLine,24,A\nLine,12,B', [24, 12, 6]],
])('two rows of one name keep their entries when they %s', async (_, rows, sizes) => {
  const library = collectionLibrary();
  await library.import('Name,Qty,Box\nLine,24,A\nLine,12,B');
  await library.import(`Name,Qty,Box\n${rows}`);
  expect(entriesOf(library).map(({ counts }) => counts.unpainted)).toEqual(sizes);
});

test('of two rows that are the same, the one that was edited changes', async () => {
  const library = collectionLibrary();
  await library.import('Name,Qty\nLine,24\nLine,24');
  await library.import('Name,Qty\nLine,30\nLine,24');
  expect(entriesOf(library).map(({ counts }) => counts.unpainted)).toEqual([30, 24]);
});

test('a row follows its figures through a split, and the part may then get a row of its own', async () => {
  const library = collectionLibrary();
  const header = 'Name,Qty,Status,Box,Price\n';
  await library.import(`${header}Line,24,primed,A,24`);
  split(library, 'Line', { primed: 4 }, 'Command');
  await library.import(`${header}Line,30,painted,B,48`, { binMissing: true });
  const both = [
    { name: 'Line', counts: { painted: 26 }, location: 'B', price: 40 },
    { name: 'Command', counts: { painted: 4 }, location: 'B', price: 8 },
  ];
  expect(entriesOf(library)).toMatchObject(both);
  expect((await library.import(`${header}Line,26,painted,B,40\nCommand,4,painted,B,8`)).conflicts).toEqual(
    [],
  );
  expect(entriesOf(library)).toMatchObject(both);
  await library.import(`${header}Line,26,painted,C,40\nCommand,4,painted,B,8`);
  expect(entriesOf(library)).toMatchObject([{ location: 'C' }, { location: 'B' }]);
});

test('rows follow their figures through a merge, and may then be merged too', async () => {
  const library = collectionLibrary();
  await library.import('Name,Qty\nPike,24\nShot,12\nGun,1');
  library.apply(mergeEntries([library.entry('Pike'), library.entry('Shot')], library.records));
  for (const rows of ['Pike,24\nShot,16', 'Pike,40']) {
    await library.import(`Name,Qty\n${rows}\nGun,1`);
    expect(entriesOf(library)).toMatchObject([{ counts: { unpainted: 40 } }, { name: 'Gun' }]);
  }
});

test('a column that ends in "code" does not make unrelated rows one', async () => {
  for (const name of ['kinds-first.csv', 'kinds-second.csv']) {
    const library = collectionLibrary();
    const header = 'model_name,model_type_code,quantity\n';
    await library.import(`${header}Goblin,HUM,4\nWolf,BST,2\nLich,UND,1`, { name: 'kinds-first.csv' });
    const result = await library.import(`${header}Knight,HUM,3\nBear,BST,1\nGhoul,UND,5`, { name });
    expect(result).toMatchObject({ added: { length: 3 }, changed: [] });
  }
});

test('another army, with the same columns and the same names of units, is another sheet', async () => {
  const library = collectionLibrary();
  await library.import('Name,Army,Qty\nWarriors,Orcs,20\nArchers,Orcs,10', { name: 'orcs' });
  const result = await library.import('Name,Army,Qty\nWarriors,Elves,16\nArchers,Elves,8', { name: 'elves' });
  expect(result.added).toHaveLength(2);
});

test('with no earlier sheet to go by, every difference is a choice', async () => {
  const library = await imported();
  forget(library);
  edit(library, 'Gun', { army: 'Frnace', counts: { painted: 2 } });
  const result = await library.import(FIRST);
  expect(result).toMatchObject({
    added: [],
    changed: [],
    conflicts: [{ label: 'Figures' }, { label: 'Army' }],
  });
  await library.import(FIRST, { prefer: 'sheet' });
  expect(library.entry('Gun')).toMatchObject({ army: 'France', counts: { primed: 2 } });
});

test('an entry that was deleted for good stays so, unless all of them were', async () => {
  const library = await imported();
  library.apply(deleteForGood([library.entry('Gun')], library.records));
  expect(await library.import(FIRST)).toMatchObject({
    added: [],
    warnings: [expect.stringMatching(/"Gun"/)],
  });
  library.apply(deleteForGood(entriesOf(library), library.records));
  expect((await library.import(FIRST)).added).toHaveLength(3);
});

test('a row that comes back takes its entry out of the bin', async () => {
  const library = await imported();
  const gun = library.entry('Gun');
  await library.import(FIRST.replace(/\nGun.*/, ''), { binMissing: true });
  await library.import(FIRST);
  expect(library.entry('Gun')).toEqual(gun);
});

const exported = (library) => new TextDecoder().decode(exportCsv(entriesOf(library), library.stages(), ''));

test('an old export undoes nothing, and doubles nothing that was binned, split or merged since', async () => {
  const library = await imported();
  const file = exported(library);
  edit(library, 'Gun', { location: 'Loft', deletedAt: 'then' });
  library.apply(mergeEntries(entriesOf(library), library.records));
  split(library, 'Line', { primed: 4 }, 'Command');
  expect(await library.import(file)).toMatchObject({ added: [], changed: [] });
});

test('the figures of an entry that was split since its export are not taken for a difference', async () => {
  const library = await imported();
  const file = exported(library);
  split(library, 'Line', { primed: 4 }, 'Command');
  expect(await library.import(file, { prefer: 'sheet' })).toMatchObject({ changed: [], conflicts: [] });
});

test('what differs in an export from another computer is a choice, until it is made', async () => {
  const [desk, laptop] = [await imported(), collectionLibrary()];
  await laptop.import(exported(desk));
  const painted = laptop.stages().find(({ name }) => name === 'Painted').id;
  edit(laptop, 'Gun', { location: 'Loft', counts: { [painted]: 2 } });
  const choices = [
    { name: 'Gun', library: '2 Primed', sheet: '2 Painted' },
    { name: 'Gun', library: 'B', sheet: 'Loft' },
  ];
  for (let time = 0; time < 2; time++)
    expect(await desk.import(exported(laptop))).toMatchObject({ changed: [], conflicts: choices });
  await desk.import(exported(laptop), { prefer: 'sheet' });
  expect(desk.entry('Gun')).toMatchObject({ location: 'Loft', counts: { painted: 2 } });

  edit(desk, 'Gun', { location: 'Shed', army: 'Italy' });
  edit(laptop, 'Gun', { location: 'Club' });
  expect((await desk.import(exported(laptop))).conflicts).toMatchObject([{ library: 'Shed', sheet: 'Club' }]);
});

test('an edited export brings only its edits unasked, and to the first sheet they are the library’s', async () => {
  const library = await imported();
  const file = exported(library).replace('Gun,', 'Cannon,').replace(',B,', ',Shed,').replace(',Old,', ',,');
  edit(library, 'Gun', { army: 'Italy', location: 'Loft' });
  const { conflicts } = await library.import(file, { name: 'export' });
  expect(conflicts.map(({ sheet }) => sheet).sort()).toEqual(['France', 'Shed']);
  expect(library.entry('Cannon')).toMatchObject({ army: 'Italy', location: 'Loft' });
  expect(library.entry('Line').notes).toBeUndefined();
  expect((await library.import(FIRST)).change.put).toEqual([]);
  await library.import(file.replace('Cannon,', 'Gun,'), { name: 'export' });
  expect(library.entry('Gun').army).toBe('Italy');
});

test('a row that is added is not taken for one that went from the same place some time ago', async () => {
  const library = collectionLibrary();
  for (const last of ['Gun,1', '', 'Tank,1']) await library.import(`Name,Qty\nPike,24\nShot,12\n${last}`);
  expect(entriesOf(library).map(({ name }) => name)).toEqual(['Pike', 'Shot', 'Gun', 'Tank']);
});

const FRENCH = 'Name,Army,Scale,Qty\nLine,Frnace,28mm,24\nGun,Frnace,28mm,2\nHussars,Frnace,28mm,6';
const PLAIN = 'Name,Qty\nLine,24\nGun,2\nHussars,6\nGuard,12';

test.each([
  [
    'another army on the same pattern is added',
    [FRENCH, FRENCH.replaceAll('Frnace', 'Prussia').replace(',6', ',8'), 'prussian.csv'],
    { added: 3, changed: 0, conflicts: 0 },
  ],
  [
    'a sheet that shares only some names overwrites nothing',
    [PLAIN, 'Name,Qty\nLine,36\nGun,3\nHussars,8\nLandwehr,40', 'prussian.csv'],
    { added: 1, changed: 0, conflicts: 3 },
  ],
  [
    'an army that has only a new name is the same army',
    [FRENCH, FRENCH.replaceAll('Frnace', 'Grande Armée'), 'renamed.csv'],
    { added: 0, changed: 3, conflicts: 0 },
  ],
  [
    'a typo and the scale can be mended together, and the rows sorted',
    [
      FRENCH,
      'Name,Army,Scale,Qty\nGun,France,15mm,2\nHussars,France,15mm,6\nLine,France,15mm,24',
      'french.csv',
    ],
    { added: 0, changed: 3, conflicts: 0 },
  ],
  [
    'a second download is known by its name',
    [
      'Name,Scale,Qty\nPike,25mm,24\nShot,25mm,12',
      'Name,Scale,Qty\nPike,28mm,24\nShot,28mm,16',
      'french (1).csv',
    ],
    { added: 0, changed: 2, conflicts: 0 },
  ],
])('%s', async (_, [first, second, name], expected) => {
  const library = collectionLibrary();
  await library.import(first, { name: 'french.csv' });
  const { added, changed, conflicts } = await library.import(second, { name });
  expect({ added: added.length, changed: changed.length, conflicts: conflicts.length }).toEqual(expected);
});
