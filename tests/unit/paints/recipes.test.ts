import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readImport } from '#shared/app/read-import';
import { destroy, discard } from '#shared/armies/bin';
import { mergeEntries } from '#shared/armies/entries/merge';
import { writeArmyFile } from '#shared/armies/file/file';
import { missingFrom } from '#shared/paints/match';
import { paintsIn, paintsToBuy, rackOf } from '#shared/paints/needs';
import { describePaint, stockPaints, takeOffRack } from '#shared/paints/rack';
import { RECIPE_FILE } from '#shared/paints/recipe-file';
import { recipeFromText } from '#shared/paints/recipe-text';
import { placesOf } from '#shared/paints/recipes';
import { sampleRack, sampleRecipe } from '#shared/paints/sample';
import { recipeFor, setRecipe } from '#shared/paints/uses';
import { printJobSchema } from '#shared/print/job';
import { findSubject } from '#shared/print/library-subjects';
import { jobFor } from '#shared/print/printables/index';
import { PRINT_SETTINGS } from '#shared/print/settings';
import { importShared, writeShared } from '#shared/records/sharing';
import { sandtable } from '../support/cli';
import { folderWith } from '../support/folder';
import { storeIn } from '../support/library';
import { list, paint } from '../support/paints';
import { workbench } from '../support/stocked/library';
import { everythingIn } from '../support/whole-library';
import { addPhoto } from '../../../src-main/server/routes/photos';

const entry = (id, more = {}) => ({ kind: 'entry', id, name: id, ownership: 'owned', counts: {}, ...more });
const army = {
  ...{ kind: 'army', id: 'army', ruleSet: 'skirmash', name: 'Line', colour: '#112233', houseRulesId: null },
  ...{ traits: {}, notes: '' },
  units: [{ id: 'unit', name: 'Foot', traits: {}, members: [], links: [{ entryId: 'foot', count: 1 }] }],
};

function desk() {
  const bench = workbench([entry('foot'), entry('horse'), army]);
  bench.apply(sampleRack(list, bench.library));
  const id = bench.apply(sampleRecipe(list, bench.library));
  return { ...bench, recipe: () => bench.library.get('recipe', id) };
}

test('a recipe shows what is missing, with the nearest owned paint of its finish', () => {
  const { library, recipe } = desk();
  expect(library.all('paint')).toHaveLength(30);
  const missing = missingFrom(recipe(), rackOf(library));
  expect(missing.map(({ paint, instead }) => [paint.name, instead.paint.range])).toEqual([
    ['Evil Sunz Scarlet', 'Model Color'],
    ['Nuln Oil', 'Shade'],
  ]);
  expect(paintsToBuy(library).map(({ paint, why, recipes }) => [paint.name, why, recipes.length])).toEqual([
    ['Agrax Earthshade', 'low', 1],
    ['Ushabti Bone', 'low', 0],
    ['Nuln Oil', 'wanted', 1],
    ['Lothern Blue', 'wanted', 0],
    ['Evil Sunz Scarlet', 'missing', 1],
  ]);
  expect(placesOf(paint('Nuln Oil'), [recipe()])).toMatchObject([{ where: 'Musket (wash)' }]);
});

test('a recipe follows an edit of its paint, and outlives the paint and the list', () => {
  const { library, apply, recipe } = desk();
  const mine = { ...paint('Mephiston Red'), name: 'In no list', colour: '#aa0000' };
  expect(() => describePaint(mine, paint('Khorne Red'), library)).toThrow('already on the rack');
  apply(describePaint(paint('Mephiston Red'), mine, library));
  apply(takeOffRack([mine], library));
  apply(destroy(library.binned('paint')[0], library));
  expect(missingFrom(recipe(), rackOf(library))[0].paint).toEqual(mine);
});

test('a paint that is ticked again has the price that it had', () => {
  const { library, apply, put } = desk();
  const pot = { ...library.all('paint')[0], price: 3 };
  put(pot);
  apply(takeOffRack([pot], library));
  apply(stockPaints([paint(pot.name)], 'owned', library));
  expect(library.get('paint', pot.id)).toEqual(pot);
});

test('an entry has its army’s recipe, keeps its own through a merge, and loses it only for good', () => {
  const { library, apply, recipe } = desk();
  const [foot, horse] = [() => library.get('entry', 'foot'), library.get('entry', 'horse')];
  apply(setRecipe([army, horse], recipe()));
  expect(recipeFor(foot(), library)).toMatchObject({ recipe: recipe(), army: { id: 'army' } });
  apply(mergeEntries(library.all('entry'), library));
  apply(discard(recipe(), library));
  expect(foot().recipeId).toBe(recipe().id);
  apply(destroy(recipe(), library));
  expect(recipeFor(foot(), library)).toBeUndefined();
});

test('an army’s file is the same with a recipe as without', () => {
  const { library, apply, recipe } = desk();
  const before = writeArmyFile(army, library);
  apply(setRecipe([army, ...library.all('entry')], recipe()));
  expect(writeArmyFile(library.get('army', 'army'), library)).toEqual(before);
});

test('text becomes a recipe for every entry that has it, and stays', () => {
  const text =
    'Coats: base Mephiston Red, then a black wash.\nHighlight: Evil Sunz Scarlet and 70.918\nBase: sand > drybrush ushabti bone';
  const { library, apply } = workbench([
    entry('a', { recipe: text }),
    entry('b', { recipe: text }),
    entry('c'),
  ]);
  const id = apply(recipeFromText(library.get('entry', 'a'), list, library));
  const told = ({ technique, paints, note }) =>
    [technique, ...paints.map(({ name }) => name), note].join('|');
  expect(library.get('recipe', id).parts.map(({ name, steps }) => [name, ...steps.map(told)])).toEqual([
    ['Coats', 'Basecoat|Mephiston Red|', 'Wash|a black wash', 'Highlight|Evil Sunz Scarlet|Ivory|'],
    ['Base', '|sand', 'Drybrush|Ushabti Bone|'],
  ]);
  expect(library.all('entry').map((each) => [each.recipe, each.recipeId])).toEqual([
    [text, id],
    [text, id],
    [undefined, undefined],
  ]);
});

test('a shared recipe comes whole, once, and without photos', async () => {
  const { recipe } = desk();
  const { name, text } = writeShared(RECIPE_FILE, { ...recipe(), photos: [{ hash: 'secret' }] });
  expect([name, text.includes('secret')]).toEqual(['Redcoats.sandtable-recipe', false]);
  const { library, apply } = workbench([], 'friend');
  const { contents } = await readImport(text);
  apply(importShared(RECIPE_FILE, contents, library));
  expect(importShared(RECIPE_FILE, contents, library).change.put).toEqual([]);
  expect(paintsIn(library.all('recipe')[0])).toEqual(paintsIn(recipe()));
  await expect(readImport(text.replace(/"id-\d+"/g, '"one"'))).rejects.toThrow('twice');
});

test('an army prints the cards of its entries’ recipes, with their colours', () => {
  const { library, apply, recipe } = desk();
  apply(setRecipe([library.get('entry', 'foot')], recipe()));
  const subject = findSubject(library, { kind: 'army', id: 'army' }).subject(null);
  const job = printJobSchema.parse(
    jobFor(subject, 'recipes', { settings: PRINT_SETTINGS.initial, copies: () => 1 }),
  );
  expect(job.content.cards[0].recipe[0].steps[0]).toEqual({
    technique: 'Basecoat',
    paints: [{ name: 'Mephiston Red', origin: 'Citadel · Base', colour: '#960c09' }],
    note: 'Two thin coats.',
  });
});

test('the rack, and a recipe with its photo, go through a library file', async () => {
  const { library, recipe } = desk();
  const [from, to, file] = [folderWith(), folderWith(), `${folderWith()}/all.sandtable`];
  const store = await storeIn(from);
  const bytes = readFileSync('tests/fixtures/photos/upright.png');
  const photos = [{ ...(await addPhoto(store, bytes)), width: 240, height: 320 }];
  const put = [...library.all('paint'), { ...recipe(), photos }];
  await store.save({ label: 'Stock', put, remove: [] });
  const before = await everythingIn(store);
  await store.close();
  expect(JSON.parse((await sandtable('export', '-o', file, '--library', from, '--json')).out).photos).toBe(1);
  await sandtable('import', file, '--library', to);
  const { records, kept } = await everythingIn(await storeIn(to));
  expect([records, kept]).toEqual([put, before.kept]);
});
