import { describe, expect, test } from 'vitest';
import {
  choose,
  controlFor,
  hasChoices,
  isRadioGroup,
  limitsInWords,
  modelsIn,
} from '#shared/armies/lists/controls';
import { favouritesOf, isFavourite, toggleFavourite } from '#shared/armies/lists/favourites';
import { mendingOf } from '#shared/armies/lists/mending';
import { choicesInWords, namesIn, outlineOf, peersOf } from '#shared/armies/lists/outline';
import { shelfFor } from '#shared/armies/lists/shelf';
import { sized } from '#shared/armies/lists/size';
import { choiceIn, copy } from '#shared/catalogues/edits';
import { indexGame } from '#shared/catalogues/entries/game-data';
import { readCatalogues } from '#shared/catalogues/files/read';
import { memoryLibrary } from '../../support/armies';
import { systemXml } from '../../support/catalogue-files';
import { builder, sampleGame } from '../../support/game-data';

const game = await sampleGame();
const watch = () => builder(game, 'harbour-watch');
const outline = (army) => outlineOf(army.checked().forces);
const shelf = (army, favourites = []) => shelfFor(game, army.list, outline(army)[0], favourites);

test('units stand under their roles, are lettered if alike, and move only within a role', () => {
  const army = watch();
  const [first, master, second] = ['Watch Patrol', 'Harbourmaster', 'Watch Patrol'].map((name) =>
    army.add(name),
  );
  const [{ roles }] = outline(army);
  expect(roles.slice(-2).map(({ units }) => units.map(({ id }) => id))).toEqual([[master], [first, second]]);
  const names = namesIn(outline(army));
  expect([first, master, second].map((id) => names.get(id))).toEqual([
    'Watch Patrol A',
    'Harbourmaster',
    'Watch Patrol B',
  ]);
  expect(peersOf(outline(army), second)).toEqual([first, second]);
  expect(choicesInWords(army.find(first))).toMatch(/^Watch Sergeant, 4 × Watchman, /);
});

describe('options', () => {
  test.each([
    [{ count: 1, min: 1, max: 1 }, undefined, 'fixed', 'exactly 1'],
    [{ count: 0, min: 1, max: 1 }, undefined, 'tick', 'exactly 1'],
    [{ count: 1, min: 1, max: 1, hidden: true }, undefined, 'tick', 'exactly 1'],
    [{ count: 2, min: 0, max: 1 }, undefined, 'stepper', 'up to 1'],
    [{ count: 0, min: 0 }, 1, 'tick', ''],
    [{ count: 0, min: 0, type: 'upgrade' }, undefined, 'tick', ''],
    [{ count: 0, min: 0, type: 'model' }, undefined, 'stepper', ''],
    [{ count: 4, min: 4, max: 9 }, undefined, 'stepper', '4 to 9'],
    [{ count: 5, min: 5 }, undefined, 'stepper', 'at least 5'],
  ])('%o, in a group of at most %s, is a %s', (option, most, control, limits) => {
    expect([controlFor(option, most), limitsInWords(option)]).toEqual([control, limits]);
  });

  test('a squad is sized on the lines of its models, and only a model with a choice has options', () => {
    const army = watch();
    const models = modelsIn(army.options(army.add('Watch Patrol')));
    expect(models.map(({ name }) => name).sort()).toEqual(['Crossbowman', 'Watch Sergeant', 'Watchman']);
    const choosy = ['Watch Sergeant', 'Watchman'].map((name) => hasChoices(game, army.list, army.find(name)));
    expect(choosy).toEqual([true, false]);
    const sidearm = army.options(army.find('Watch Sergeant').id).find(({ name }) => name === 'Sidearm');
    expect([isRadioGroup(sidearm), isRadioGroup({ ...sidearm, count: 2 })]).toEqual([true, false]);
  });
});

test('reinforcing a unit of a fixed size doubles its models, and taking that back halves them', async () => {
  const limit = (type) =>
    `<constraint id="${type}" type="${type}" value="5" field="selections" scope="parent"/>`;
  const doubled = (field) =>
    `<modifier type="set" field="${field}" value="10"><conditions><condition type="atLeast" value="1" field="selections" scope="parent" childId="more"/></conditions></modifier>`;
  const hands = `<selectionEntry id="hand" name="Hand" type="model"><constraints>${limit('min')}${limit('max')}</constraints><modifiers>${doubled('min')}${doubled('max')}</modifiers></selectionEntry>`;
  const navy = `<catalogue id="navy" name="Navy" revision="1" gameSystemId="reef"><selectionEntries><selectionEntry id="gang" name="Gang" type="unit"><selectionEntries>${hands}<selectionEntry id="more" name="Reinforced" type="upgrade"/></selectionEntries></selectionEntry></selectionEntries></catalogue>`;
  const files = await readCatalogues([systemXml(), navy].map((content) => ({ name: '', content })));
  const army = builder(indexGame(files), 'navy');
  const gang = army.add('Gang');
  const sizes = [1, 0].map((count) => {
    army.edit(choose, gang, army.option(gang, 'Reinforced').key, count);
    return army.option(gang, 'Hand').count;
  });
  expect(sizes).toEqual([10, 5]);
});

test('a battle size follows the limit on points, until the player chooses another', async () => {
  const one = (id) =>
    `<constraints>${['min', 'max'].map((type) => `<constraint id="${id}-${type}" type="${type}" value="1" field="selections" scope="parent"/>`).join('')}</constraints>`;
  const sizes = ['War (1,001-2,000 Points)', 'Raid (1000 Point limit)', 'Siege (3000 pts)'].map(
    (name, at) => `<selectionEntry id="size${at}" name="${name}" type="upgrade"/>`,
  );
  const navy = `<catalogue id="navy" name="Navy" revision="1" gameSystemId="reef"><selectionEntries><selectionEntry id="size" name="Size" type="upgrade">${one('size')}<selectionEntryGroups><selectionEntryGroup id="sizes" name="Size" defaultSelectionEntryId="none">${one('sizes')}<selectionEntries>${sizes.join('')}</selectionEntries></selectionEntryGroup></selectionEntryGroups></selectionEntry></selectionEntries></catalogue>`;
  const files = await readCatalogues([systemXml(), navy].map((content) => ({ name: '', content })));
  const army = builder(indexGame(files), 'navy');
  function sizeAt(limit) {
    army.edit(sized, limit);
    return choicesInWords(army.find('Size')).split(' ')[0];
  }
  expect([0, 2000, 750, 1500].map(sizeAt)).toEqual(['', 'War', 'Raid', 'War']);
  expect([army.list.limits, army.problems()]).toEqual([{ pts: 1500 }, []]);
  army.set(army.find('Size').id, 'Siege (3000 pts)');
  expect(sizeAt(1000)).toBe('Siege');
});

test('the shelf has what can be added now, and not a setting that the list has', () => {
  const army = watch();
  const names = () => shelf(army).map(({ name }) => name);
  expect(names()).toEqual(expect.arrayContaining(['Boat Party', 'Watch Patrol']));
  expect(names()).not.toContain('Standing Orders');
  expect(names()).not.toContain('Lamplighters');
  army.set(army.find('Standing Orders').id, 'Night Patrol');
  expect(names()).toContain('Lamplighters');
});

test('a favourite is offered to later lists of its faction, with its options and its price', () => {
  const { library, apply } = memoryLibrary();
  const army = watch();
  const id = army.add('Watch Patrol');
  army.set(id, 'Watchman', 7);
  const asFavourite = (unit) => ({
    ...{ gameId: 'tidewrack', catalogueId: 'harbour-watch', name: 'Big patrol', summary: '' },
    choice: choiceIn(game, army.list, unit),
  });
  apply(toggleFavourite(library, asFavourite(id)));
  expect(favouritesOf(library, 'tidewrack', 'reef-raiders')).toEqual([]);

  const later = watch();
  const [offer] = shelf(later, favouritesOf(library, 'tidewrack', 'harbour-watch'));
  expect([offer.group, offer.name, offer.costs()]).toEqual(['Favourites', 'Big patrol', army.find(id).total]);
  expect(later.option(later.edit(offer.add), 'Watchman').count).toBe(7);

  const twin = army.edit(copy, id);
  army.set(id, 'Watchman', 6);
  expect([id, twin].map((unit) => isFavourite(library, asFavourite(unit)))).toEqual([false, true]);
  apply(toggleFavourite(library, asFavourite(twin)));
  expect(favouritesOf(library, 'tidewrack', 'harbour-watch')).toEqual([]);
});

test('a missing commander is mended among the offers, and then in a unit that could be one', () => {
  const army = watch();
  const mending = () =>
    mendingOf(
      game,
      army.list,
      army.checked().problems.find(({ text }) => /Command/.test(text)),
    );
  expect(mending()).toMatchObject({ add: true });
  army.add('Watch Patrol');
  const master = army.add('Harbourmaster');
  expect(mending()).toEqual({ id: master, option: 'In Command' });
  const warden = army.add('Tide Warden');
  for (const leader of [master, warden]) army.set(leader, 'In Command');
  expect(mending()).toEqual({ id: warden, option: 'In Command' });
});
