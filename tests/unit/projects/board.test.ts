import { expect, test } from 'vitest';
import { moveToBin, restoreFromBin } from '#shared/records/bin';
import { paceOf } from '#shared/projects/pace';
import { sampleProject } from '#shared/projects/sample';
import { buy, shoppingList } from '#shared/projects/shopping';
import { expensesOf, spentOn } from '#shared/projects/spending';
import { stages } from '../support/collection';
import { deskOf, entry, TODAY } from '../support/projects';

const pace = (desk, id) =>
  paceOf(desk.library.get('project', id), desk.lines(id), desk.progress(id).left, stages, TODAY);
const listed = ({ library }, id?) =>
  shoppingList(library, library.get('project', id)).flatMap(({ heading, errands }) =>
    errands.map(({ count, name }) => `${heading}: ${count} ${name}`),
  );
const bought = ({ library }, name, receipt = {}) => {
  const want = shoppingList(library)
    .flatMap(({ errands }) => errands)
    .find((each) => each.name.includes(name));
  library.save(buy(want, { count: want.count, stageId: 'unpainted', bought: TODAY, ...receipt }, library));
};

test('an army’s project has the figures furthest along, and those not yet owned, in figures and points', () => {
  const desk = deskOf(entry('Line', { unpainted: 30, primed: 6, painted: 4 }), entry('Guard', { primed: 2 }));
  const id = desk.project({ armyId: desk.army([12, 10, { Line: 12 }], [5, 20, { Guard: 5 }], [1, 90]) });
  expect(desk.lines(id).map(({ name, counts, missing }) => [name, counts, missing])).toEqual([
    ['Line', { unpainted: 2, primed: 6, painted: 4 }, 0],
    ['Guard', { primed: 2 }, 3],
    ['Unit 3', {}, 1],
  ]);
  expect(desk.progress(id)).toEqual({
    figures: 18,
    painted: 4,
    left: 14,
    missing: 4,
    points: [{ game: 'Any game', all: 310, left: 270 }],
    unpriced: 0,
  });
});

test('entries take their points from an army that fields them, and those with none are counted', () => {
  const desk = deskOf(entry('Line', { primed: 15, painted: 5 }), entry('Trees', { unpainted: 3 }));
  desk.army([10, 7, { Line: 10 }]);
  expect(desk.progress(desk.project({ entryIds: ['Line', 'Trees'] }))).toMatchObject({
    points: [{ all: 140, left: 105 }],
    unpriced: 3,
  });
});

test('the points of two games are kept apart', () => {
  const desk = deskOf(entry('Line', { primed: 10 }), entry('Orcs', { painted: 5 }));
  const armies = { Muskets: desk.army([10, 7, { Line: 10 }]), Swords: desk.army([5, 20, { Orcs: 5 }]) };
  for (const [game, id] of Object.entries(armies)) desk.put({ ...desk.library.get('army', id), game });
  expect(desk.progress(desk.project({ entryIds: ['Line', 'Orcs'] })).points).toEqual([
    { game: 'Muskets', all: 70, left: 70 },
    { game: 'Swords', all: 100, left: 0 },
  ]);
});

test('an entry that is both the army’s and the project’s own counts once', () => {
  const desk = deskOf(entry('Line', { primed: 20 }));
  const id = desk.project({ armyId: desk.army([10, 1, { Line: 10 }]), entryIds: ['Line'] });
  expect(desk.progress(id).figures).toBe(20);
});

test('an entry leaves the board while it is in the bin', () => {
  const desk = deskOf(entry('Line', { primed: 20 }));
  const id = desk.project({ entryIds: ['Line'] });
  desk.library.save(moveToBin([desk.entry('Line')], desk.library));
  expect(desk.lines(id)).toEqual([]);
  desk.library.save(restoreFromBin([desk.entry('Line')]));
  expect(desk.progress(id).left).toBe(20);
});

test('the pace counts what was painted since it began, and both today and the due day are days to paint', () => {
  const desk = deskOf(entry('Line', { primed: 30 }));
  desk.move('Line', 3, 'primed', 'painted', '2030-06-01');
  desk.move('Line', 7, 'primed', 'painted', '2030-06-02');
  const id = desk.project({ entryIds: ['Line'], due: '2030-06-24' });
  expect(pace(desk, id)).toEqual({ soFar: 0.5, daysLeft: 10, needed: 2, finish: '2030-07-24' });
  desk.move('Line', 7, 'painted', 'primed');
  expect(pace(desk, id)).toMatchObject({ soFar: 0, finish: null });
  expect(pace(desk, desk.project({ entryIds: ['Line'], due: '2030-06-14' }))).toMatchObject({
    daysLeft: 0,
    needed: null,
  });
});

test('spare figures that the army does not need add nothing to its pace', () => {
  const desk = deskOf(entry('Line', { primed: 30, painted: 10 }));
  const id = desk.project({ armyId: desk.army([10, 1, { Line: 10 }], [5, 1]) });
  desk.move('Line', 14, 'primed', 'painted');
  expect(pace(desk, id).soFar).toBe(0);
});

test('the sample is under way', () => {
  const desk = deskOf();
  const { change, id } = sampleProject(TODAY, desk.library);
  desk.library.save(change);
  expect(desk.progress(id)).toMatchObject({ figures: 26, painted: 10 });
});

test('one list has missing figures once, and paints, and buying each takes it off and into the spending', () => {
  const red = { name: 'Red', brand: '', range: '', code: '', colour: null };
  const steps = [{ id: 's', technique: '', paints: [red], note: '' }];
  const desk = deskOf(
    { kind: 'recipe', id: 'coats', name: 'Coats', notes: '', parts: [{ id: 'p', name: '', steps }] },
    entry('Guard', { primed: 2 }, { recipeId: 'coats', price: 10, bought: '2020' }),
    entry('Dragon', { unpainted: 1 }, { ownership: 'wished', price: 99 }),
    entry('Wagon', { unpainted: 1 }, { ownership: 'ordered' }),
    { kind: 'paint', id: 'black', ...red, name: 'Black', stock: 'low', price: 2.1, bought: '2029' },
    { kind: 'purchase', id: 'brush', name: 'Brush', sort: 'tools', wanted: true, price: 8 },
  );
  const id = desk.project({ armyId: desk.army([5, 1, { Guard: 5 }], [4, 1]) });
  desk.project({ armyId: desk.army([4, 1, { Guard: 4 }]) });
  desk.army([50, 1]);
  expect(listed(desk, id)).toEqual(['Figures: 3 Guard', 'Figures: 4 Unit 2', 'Paints: 1 Red']);
  expect(listed(desk)).toEqual([
    ...['Figures: 3 Guard', 'Figures: 4 Unit 2', 'Figures: 1 Dragon', 'Paints: 1 Black', 'Paints: 1 Red'],
    ...['Everything else: 1 Brush', 'Already on order: 1 Wagon'],
  ]);
  expect(spentOn(expensesOf(desk.library))).toBe(12.1);

  bought(desk, 'Guard', { price: 30 });
  bought(desk, 'Unit 2', { count: 3, stageId: 'primed' });
  for (const name of ['Dragon', 'Black', 'Red', 'Brush', 'Wagon']) bought(desk, name, { price: 2.2 });
  expect(listed(desk, id)).toEqual(['Figures: 1 Unit 2']);
  expect(listed(desk)).toEqual(['Figures: 1 Unit 2']);
  expect(desk.progress(id)).toMatchObject({ figures: 9, missing: 1 });
  expect(desk.entry('Guard')).toMatchObject({ counts: { primed: 2 }, price: 10, bought: '2020' });
  expect(spentOn(expensesOf(desk.library).filter((each) => each.bought === TODAY))).toBe(41);
  expect(spentOn(expensesOf(desk.library))).toBe(53.1);
});
