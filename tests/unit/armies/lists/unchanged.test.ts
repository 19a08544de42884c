import { expect, test } from 'vitest';
import { resolveList } from '#shared/armies/lists/resolve';
import { keepingLines, shelfFor } from '#shared/armies/lists/shelf';
import { outlineOf } from '#shared/armies/lists/outline';
import { armyReviewer, reviewArmy } from '#shared/armies/review';
import { copy } from '#shared/base/json';
import { setCount } from '#shared/catalogues/edits';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { memoryLibrary } from '../../support/armies';
import { addFiles } from '../../support/catalogue-files';
import { addCorsairs, corsairs } from '../../support/listed';
import { entry, modifier, tinyArmy, when } from '../../support/tiny-game';

const kept = (now, before) => now.map((one, at) => one === before[at]);

test('an edit makes anew only the units whose price or profiles it changes, however far away', () => {
  const flagged = when('atLeast', 1, 'force', 'Flag');
  const characteristics = [{ typeId: 'v', name: 'V', $text: '1' }];
  const profiles = [{ id: 'p', name: 'P', characteristics, modifiers: [modifier('set', 'v', 2, flagged)] }];
  const army = tinyArmy([
    entry('Aloof', { pts: 1 }),
    entry('Dearer', { pts: 1, modifiers: [modifier('set', 'pts', 5, flagged)] }),
    entry('Braver', { pts: 1, profiles }),
    entry('Flag', { pts: 1 }),
  ]);
  for (const name of ['Aloof', 'Dearer', 'Braver']) army.add(name);
  const before = resolveList(army.game, army.list);
  army.add('Flag');
  const now = resolveList(army.game, army.list);
  const unitsIn = ({ evaluation }) => evaluation.forces[0].selections;
  expect(kept(unitsIn(now), unitsIn(before))).toEqual([true, false, false, false]);
  expect(kept(now.tree.selections, before.tree.selections)).toEqual([true, false, false, false]);
  expect(now.tree.selections[1].costs).toEqual([{ name: 'pts', value: 5 }]);
  expect(now.tree.selections[2].profiles[0].values).toEqual([{ label: 'V', value: '2' }]);
  expect(resolveList(army.game, copy(army.list))).toBe(now);
});

test('a unit that an edit leaves alone keeps its review, which is what a fresh one would be', async () => {
  const made = memoryLibrary();
  const { library } = made;
  const { id, edit } = addCorsairs(made, await addFiles(made, corsairs()));
  const army = () => library.get('army', id);
  const [rules, review] = [ruleSetIn(library, army().ruleSet), armyReviewer()];
  const before = review(army(), rules, library);
  edit(setCount, army().units[1].choice.id, 'hand', 11);
  const now = review(army(), rules, library);
  expect(kept(now.units, before.units)).toEqual([true, false]);
  expect(now).toEqual(reviewArmy(army(), rules, library));
});

test('settings come last on the shelf, and only the offers that read otherwise are new', () => {
  const role = (id) => ({ categoryLinks: [{ id: `is ${id}`, name: id, targetId: id, primary: true }] });
  const categoryLinks = ['Setup', 'Troops'].map((id) => ({ id: `slot ${id}`, name: id, targetId: id }));
  const army = tinyArmy(
    [
      entry('Show', { type: 'upgrade', ...role('Setup') }),
      entry('Bows', role('Troops')),
      entry('Pikes', role('Troops')),
    ],
    { system: { forceEntries: [{ id: 'Host', name: 'Host', categoryLinks }] } },
  );
  const shelf = () => shelfFor(army.game, army.list, outlineOf(army.checked().forces)[0], []);
  const before = shelf();
  expect(before.map(({ name }) => name)).toEqual(['Bows', 'Pikes', 'Show']);
  expect(keepingLines(shelf(), before)).toBe(before);
  army.add('Pikes');
  expect(kept(keepingLines(shelf(), before), before)).toEqual([true, false, true]);
});
