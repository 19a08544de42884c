import { expect, test } from 'vitest';
import { readImport } from '#shared/app/read-import';
import { planCollection } from '#shared/collection/sheets/plan';
import { readSheets } from '#shared/files/sheets/read-sheets';
import { writeCsv } from '#shared/files/sheets/write-csv';
import { addOwnPaint, stockPaints, takeOffRack } from '#shared/paints/rack';
import { rackAsRows } from '#shared/paints/sheets/export';
import { paintsOrFigures } from '#shared/paints/sheets/import';
import { importPaints } from '#shared/paints/sheets/merge';
import { fullNameOf, swatchOf } from '#shared/paints/swatch';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folder';
import { paint } from '../support/paints';
import { workbench } from '../support/stocked/library';

const rowsOf = async (text) => (await readImport(text)).rows;

test('the command puts a sheet on the rack, and a second import doubles nothing', async () => {
  const args = ['import', 'tests/fixtures/paints/rack.csv', '--library', folderWith()];
  expect(JSON.parse((await sandtable(...args, '--json')).out)).toMatchObject({
    kind: 'paints',
    warnings: [
      expect.stringMatching(/^Line 6: "Strong Tone" is taken to be .* if it is .*WP1135/),
      expect.stringMatching(/^Line 7: "Jäger Green" is not in the list/),
    ],
    paints: [
      { name: 'Abaddon Black', brand: 'Citadel', colour: '#000000', range: 'Base', pots: 2 },
      { name: 'Nuln Oil', colour: '#9e9a98' },
      { name: 'Bugman Glow', brand: 'Citadel' },
      { name: 'Black', brand: 'Vallejo', colour: '#231d1d' },
      { name: 'Strong Tone', brand: 'The Army Painter' },
      { name: 'Jäger Green', brand: 'Home Brew', colour: null },
      { name: 'Leadbelcher', range: 'Air', stock: 'wanted' },
    ],
  });
  expect((await sandtable(...args)).out).toContain('7 paints: 7 already on the rack.');
});

test.each([
  ['collection', 'Unit,Qty,Paint job\nSpearmen,12,Painted\nArchers,8,Primed\nKing,1,Painted'],
  ['collection', 'Name,Qty,Paint\nSpearmen,1,Painted\nArchers,2,Primed'],
  ['collection', 'Paint,Qty,Unit\nMacragge Blue,2,Captains\nMephiston Red,1,Dante'],
  ['collection', 'Name,Brand,Paint\nCaptain,Citadel,Macragge Blue\nDante,Citadel,Mephiston Red'],
  ['collection', 'Legion,Qty,Colour\nUltramarines,3,Macragge Blue\nBlood Angels,2,Mephiston Red'],
  ['collection', 'Name,Maker,Qty\nBloodletter,GW,10\nPink Horror,GW,20'],
  ['collection', 'Name,Maker,Status\nBloodletter,GW,Painted\nPink Horror,GW,On sprue'],
  ['collection', 'Name,Brand,Type,Qty\nTiger I,Tamiya,Tank,1\nSherman,Italeri,Tank,2'],
  ['collection', 'Spearmen,12\nArchers,8'],
  ['collection', 'Bloodletter'],
  ['paints', 'Paint\nMy own mud'],
  ['paints', 'Name,Brand\nNo such colour,Vallejo'],
  ['paints', 'Name,Manufacturer,Type,Quantity\nAbaddon Black,GW,Base,1\nMy mix,,,1'],
  ['paints', 'My paints,,\n\nBrand,Colour,Size\nGW,Nuln Oil,24ml'],
  ['paints', 'Abaddon Black\nNuln Oil\nMy own mud'],
  ['paints', 'Citadel,Base,Abaddon Black,2\nGW,Shade,Nuln Oil,1'],
])('it is read as %s: %j', async (kind, text) => {
  expect((await readImport(text)).kind).toBe(kind);
});

test.each([
  ['Paint,Brand,Code\nNegro,Vallejo,70.95', 'Black (Vallejo · Model Color · 70.950)'],
  ['Brand,Code\nVallejo,70950', 'Black (Vallejo · Model Color · 70.950)'],
  ['Paint\nVallejo Game Colour Black', 'Black (Vallejo · Game Color · 72.051)'],
  ['Paint\nCitadel Air: Abaddon Black', 'Abaddon Black (Citadel · Air)'],
  ['Paint\nNuln Oil (24ml)', 'Nuln Oil (Citadel · Shade)'],
  ['Paint,Qty\nVallejo\nBlack,1', 'Black (Vallejo · Model Color · 70.950)'],
  ['Paint\nBlack', 'Black'],
  ['Paint,Brand\nDark Mephiston Red,gw', 'Dark Mephiston Red (Citadel)'],
  ['Paint,Brand\nAbaddon Black,Vallejo', 'Abaddon Black (Vallejo)'],
])('%j is %s', async (text, name) => {
  expect((await rowsOf(text)).map((row) => fullNameOf(row.paint))).toEqual([name]);
});

test('no cell is dropped silently, and two rows of one paint are added up', async () => {
  const { rows, warnings } = await readImport(
    'Paint,Qty,Shelf,Bought\nNuln Oil,2 (one dry),Top,01/02/2024\nnuln oil,lots\n,,Bottom\nTotal,3',
  );
  expect(rows).toMatchObject([{ pots: 3, notes: 'Shelf: Top\none dry\nBought: 01/02/2024\nQty: lots' }]);
  expect(warnings).toEqual(
    [/only one way/, /"lots" is not a number/, /names no paint/].map((it) => expect.stringMatching(it)),
  );
});

test('a checklist’s unticked paints are wanted', async () => {
  const rows = await rowsOf('Paint,Owned\nNuln Oil,x\nKhorne Red,\nDawnstone,2\nWraithbone,nearly out');
  expect(rows.map(({ stock, pots }) => pots ?? stock)).toEqual(['owned', 'wanted', 2, 'low']);
});

test('a later import changes only what it states, and brings a paint back from the bin', async () => {
  const { library, apply, put } = workbench();
  apply(stockPaints(['Nuln Oil', 'Khorne Red'].map(paint), 'low', library));
  put({ ...library.all('paint')[0], price: 4, notes: 'Spilt' });
  apply(takeOffRack([paint('Khorne Red')], library));
  const rows = await rowsOf('Paint,Qty\nNuln Oil,2\nKhorne Red,1');
  apply(importPaints(rows, library).change);
  expect(library.all('paint')).toMatchObject([{ stock: 'low', pots: 2, price: 4, notes: 'Spilt' }, {}]);
  expect(library.binned('paint')).toEqual([]);
});

test('a sheet that is imported again undoes no edit, and gives what has changed in it', async () => {
  const { library, apply, put } = workbench();
  const take = async (price) =>
    apply(importPaints(await rowsOf(`Paint,Qty,Price\nNuln Oil,2,${price}`), library).change);
  await take(4);
  put({ ...library.all('paint')[0], stock: 'wanted', pots: 5 });
  await take(4.5);
  expect(library.all('paint')).toMatchObject([{ stock: 'wanted', pots: 5, price: 4.5 }]);
});

async function imported(text) {
  const bench = workbench();
  async function take(sheet, choices) {
    const done = importPaints(await rowsOf(sheet), bench.library, choices);
    bench.apply(done.change);
    return done;
  }
  await take(text);
  const pot = () => bench.library.all('paint')[0];
  return { ...bench, take, pot, edit: (fields) => bench.put({ ...pot(), ...fields }) };
}

test('where both have changed a value, the library keeps its own until the user chooses', async () => {
  const { take, pot, edit } = await imported('Paint,Qty,Price,Status\nNuln Oil,2,4,owned');
  edit({ pots: 5, stock: 'low' });
  const sheet = 'Paint,Qty,Price,Status\nNuln Oil,3,6,wanted';
  const { conflicts } = await take(sheet);
  expect(conflicts).toMatchObject([
    { label: 'stock', library: 'Running low', sheet: 'Wanted' },
    { label: 'pots', library: '5', sheet: '3' },
  ]);
  expect(pot()).toMatchObject({ pots: 5, stock: 'low', price: 6 });
  await take(sheet, { chosen: { [conflicts[0].id]: 'library' }, prefer: 'sheet' });
  expect(pot()).toMatchObject({ pots: 3, stock: 'low' });
  expect((await take(sheet)).conflicts).toEqual([]);
});

test('another sheet neither overwrites a value nor makes the first forget what it said', async () => {
  const sheet = 'Paint,Qty\nNuln Oil,2';
  const { library, take, pot, edit } = await imported(sheet);
  edit({ pots: 5, price: 4 });
  await take(writeCsv(rackAsRows(library.all('paint'))));
  expect((await take('Paint,Price\nNuln Oil,9')).conflicts).toHaveLength(1);
  expect((await take(sheet)).conflicts).toEqual([]);
  expect(pot()).toMatchObject({ pots: 5, price: 4 });
});

test('two sheets with the same headings each have their own memory', async () => {
  const desk = 'Paint,Qty\nNuln Oil,2\nKhorne Red,1\nLeadbelcher,1';
  const loft = 'Paint,Qty\nNuln Oil,7\nKantor Blue,1\nRhinox Hide,1';
  const { take, pot, edit } = await imported(desk);
  expect((await take(loft, { prefer: 'library' })).conflicts).toMatchObject([{ library: '2', sheet: '7' }]);
  edit({ pots: 5 });
  for (const sheet of [desk, loft]) expect((await take(sheet)).conflicts).toEqual([]);
  expect(pot().pots).toBe(5);
});

test.each([
  ['Butternut mix', 'Rebel trousers', ['Rebel trousers']],
  ['Kantr Blu', 'Kantor Blue', ['Kantor Blue']],
  ['Kantor Blue', 'Kantor Blue big pot', ['Kantor Blue']],
  ['Nuln Oil', 'Nuln Oil Gloss', ['Nuln Oil', 'Nuln Oil Gloss']],
  ['Butternut mix', 'Kantor Blue', ['Butternut mix', 'Kantor Blue']],
])('a row that was %s and is now %s leaves %j on the rack', async (before, after, names) => {
  const sheet = (name) => `Paint,Price\n${name},3\nKhorne Red,4\nLeadbelcher,5`;
  const { library, take } = await imported(sheet(before));
  await take(sheet(after));
  await take(sheet(after));
  const rack = library.all('paint').map(({ name }) => name);
  expect(rack.filter((name) => !/Khorne|Lead/.test(name))).toEqual(names);
});

test('a mix is renamed in its recipes too, and one that the app renamed is not added again', async () => {
  const sheet = (name) => `Paint,Price\n${name},3\nKhorne Red,4`;
  const { library, take, put, pot, edit } = await imported(sheet('Mud mix'));
  const steps = [{ id: 'step', technique: '', note: '', paints: [swatchOf(pot())] }];
  put({ kind: 'recipe', id: 'bases', name: '', notes: '', parts: [{ id: 'part', name: '', steps }] });
  await take(sheet('Flanders mud'));
  expect(library.get('recipe', 'bases').parts[0].steps[0].paints[0].name).toBe('Flanders mud');
  edit({ name: 'Somme' });
  expect((await take(sheet('Flanders mud'))).rows.map(({ fate }) => fate)).toEqual(['same', 'same']);
  expect((await take(sheet('Ypres'))).conflicts).toMatchObject([{ library: 'Somme', sheet: 'Ypres' }]);
});

test('a paint that was taken off the rack stays off when its sheet is imported again', async () => {
  const { library, apply, take, pot } = await imported('Paint\nNuln Oil');
  apply(takeOffRack([pot()], library));
  expect((await take('Paint\nNuln Oil')).rows).toMatchObject([{ fate: 'binned' }]);
  expect(library.all('paint')).toEqual([]);
});

test('the command warns of a conflict, which --prefer settles', async () => {
  const folder = folderWith({ 'a.csv': 'Paint,Price\nNuln Oil,4', 'b.csv': 'Paint,Cost\nNuln Oil,5' });
  const take = (name, ...flags) =>
    sandtable('import', `${folder}/${name}`, '--library', `${folder}/library`, ...flags);
  await take('a.csv');
  expect((await take('b.csv')).err).toMatch(/"Nuln Oil", price: the library's .*4.* is kept/);
  expect((await take('b.csv', '--prefer', 'sheet')).out).toContain('1 changed');
});

test('an exported rack comes back whole, and changes nothing in its own library', async () => {
  const { library, apply, put } = workbench();
  apply(stockPaints(['Vallejo 70.950', 'Citadel Air Leadbelcher'].map(paint), 'low', library));
  put({ ...library.all('paint')[0], pots: 2, price: 4.5, bought: '2024-02-01', notes: 'One,\n"two"' });
  const own = { brand: '', range: '', code: '', colour: '#102030' };
  for (const name of ['=Mud', 'Total', 'Citadel', '# one', 'Khorne Red'])
    apply(addOwnPaint({ ...own, name, finish: 'wash' }, library));
  const rows = await rowsOf(writeCsv(rackAsRows(library.all('paint'))));
  expect(importPaints(rows, library).rows.filter(({ fate }) => fate !== 'same')).toEqual([]);
  const other = workbench();
  other.apply(importPaints(rows, other.library).change);
  expect(other.library.all('paint')).toMatchObject(library.all('paint'));
});

test('a workbook’s tab of paints is never taken for figures', async () => {
  const tab = async (name, text) => ({ ...(await readSheets(text))[0], name });
  const sheets = [await tab('Lead', 'Unit,Qty\nSpearmen,12'), await tab('Vallejo', 'Paint,Qty\nBlack,1')];
  expect(planCollection((await paintsOrFigures(sheets)).sheets).warnings.join()).toMatch(
    /Vallejo.*holds paints/,
  );
  expect(await paintsOrFigures(sheets, true)).toMatchObject({
    rows: [{ paint: { code: '70.950' } }],
    warnings: expect.arrayContaining([expect.stringContaining('"Lead" was left out')]),
  });
});
