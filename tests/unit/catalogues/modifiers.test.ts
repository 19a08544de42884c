import { expect, test } from 'vitest';
import { addForce, attach, setLimit } from '#shared/catalogues/edits';
import { attachmentsOf } from '#shared/catalogues/attachments';
import { DEEP, entry, limit, modifier, tinyArmy, when } from '../support/tiny-game';

const profile = (value, modifiers = []) => ({
  id: 'p',
  name: 'P',
  typeName: 'Weapon',
  characteristics: [{ typeId: 'v', name: 'V', $text: value }],
  modifiers,
});
const valueIn = (selection) => selection.details().profiles[0].values[0].value;

test.each([
  ['4+', [modifier('decrement', 'v', 1)], '3+'],
  ['-1', [modifier('decrement', 'v', 1)], '-2'],
  ['', [modifier('increment', 'v', 2)], '2'],
  ['Melee', [modifier('increment', 'v', 2)], 'Melee'],
  ['6-12"', [modifier('increment', 'v', 1)], '7-13"'],
  ['2D6', [modifier('increment', 'v', 1, { position: 1 })], '3D6'],
  [
    'D6',
    [
      modifier('replace', 'v', '', { arg: '+0' }),
      modifier('increment', 'v', 1, { position: -1 }),
      modifier('append', 'v', '+0', { join: '' }),
    ],
    'D6+1',
  ],
  ['D6', [modifier('replace', 'v', '', { arg: '+0' }), modifier('append', 'v', '+0', { join: '' })], 'D6'],
  ['3+', [modifier('floor', 'v', 2), modifier('decrement', 'v', 2)], '2+'],
  ['9', [modifier('ceil', 'v', 10), modifier('multiply', 'v', 2)], '10'],
  ['1', [modifier('increment', 'v', 1), modifier('set', 'v', 5)], '6'],
  ['', [modifier('append', 'v', 'Heavy', { join: ', ' })], 'Heavy'],
  ['Heavy', [modifier('prepend', 'v', 'Blast', { join: ', ' })], 'Blast, Heavy'],
  ['Heavy', [modifier('append', 'v', 'Heavy', { skipIfPresent: 'Heavy' })], 'Heavy'],
  ['a', [modifier('replace', 'v', '$&$&', { arg: 'a' })], '$&$&'],
  ['full', [modifier('replace', 'v', 'other')], 'full'],
])('modifiers apply in stages to the text %j (%#)', (value, modifiers, expected) => {
  const army = tinyArmy([entry('Gun', { profiles: [profile(value, modifiers)] })]);
  expect(valueIn(army.find(army.add('Gun')))).toBe(expected);
});

test('each copy may cost twice the last', () => {
  const repeats = [{ value: 1, repeats: 1, scope: 'force', childId: 'Gun' }];
  const army = tinyArmy([
    entry('Gun', { pts: 10, modifiers: [modifier('cumulative-power', 'pts', 2, { repeats })] }),
  ]);
  for (let copies = 0; copies < 3; copies++) army.add('Gun');
  expect(army.totals().pts).toBeCloseTo(10 + 20 + 40, 6);
});

// The prices are those that New Recruit has been seen to give.
test.each([
  ['exponent', 2, [10, 20, 40]],
  ['triangular', 2, [7, 11, 17]],
  ['cumulative-add', 3, [8, 9.5, 11]],
  ['cumulative-multiply', 2, [10, 30, 70]],
  ['cumulative-multiply', 1, [5, 10, 15]],
  ['cumulative-power', 1, [5, 5, 5]],
])('%s by %d, repeated one, two and three times, makes 5 into %j', (type, value, expected) => {
  const repeats = [{ value: 1, repeats: 1, scope: 'force', childId: 'Crew' }];
  const army = tinyArmy([
    entry('Gun', { pts: 5, modifiers: [modifier(type, 'pts', value, { repeats })] }),
    entry('Crew'),
  ]);
  army.add('Gun');
  expect(army.totals().pts).toBe(5);
  expect(expected.map(() => (army.add('Crew'), army.totals().pts))).toEqual(expected);
  expect(army.problems()).toEqual([]);
});

const sum = (type, counted, ...conditionGroups) => ({
  type,
  conditions: counted.map((childId) => ({ type: 'atLeast', value: 1, scope: 'force', childId })),
  conditionGroups,
});
const gated = (group) => ({ modifiers: [modifier('set', 'pts', 1, { conditionGroups: [group] })] });

test.each([
  [sum('greater', ['3', '2']), true],
  [sum('greater', ['2', '2']), false],
  [sum('greaterOrEqual', ['2', '2']), true],
  [sum('less', ['3', '2']), false],
  [sum('lessOrEqual', ['2', '3']), true],
  [sum('notEqual', ['2', '2']), false],
  [sum('equal', ['3'], sum('add', ['1', '1', '1'])), true],
  [sum('equal', ['1'], sum('subtract', ['3', '2'])), true],
  [sum('equal', ['4'], sum('multiply', ['2', '2'])), true],
  [sum('equal', ['2'], sum('divide', ['4', '2'])), true],
  [sum('equal', ['1'], sum('modulo', ['4', '3'])), true],
  [sum('equal', ['3'], sum('power', ['3', '1'])), true],
  [sum('equal', ['2'], sum('min', ['4', '2', '3'])), true],
  [sum('equal', ['2'], sum('max', ['4', '2', '3'])), false],
  [sum('greater', [], sum('power', ['3', '2']), sum('power', ['2', '3'])), true],
])('a group of conditions calculates with what its members count (%#)', (group, passes) => {
  const counts = [1, 2, 3, 4];
  const army = tinyArmy([entry('Fee', gated(group)), ...counts.map((count) => entry(String(count)))]);
  army.add('Fee');
  for (const count of counts) for (let made = 0; made < count; made++) army.add(String(count));
  expect([army.totals().pts, army.problems()]).toEqual([Number(passes), []]);
});

test.each([
  ['link', 4],
  ['link-self', 0],
  ['parent', 1],
])('from a linked option in a linked squad, the scope %s holds %d', (scope, expected) => {
  const repeats = [{ value: 1, repeats: 1, scope, ...DEEP }];
  const link = (targetId) => ({ id: `to ${targetId}`, targetId, constraints: [limit('min', 1)] });
  const gunner = entry('Gunner', { constraints: [limit('min', 2)], entryLinks: [link('Gun')] });
  const sharedSelectionEntries = [
    entry('Gun', { modifiers: [modifier('increment', 'pts', 1, { repeats })] }),
    entry('Squad', { inside: [gunner] }),
  ];
  const army = tinyArmy([], { catalogue: { sharedSelectionEntries, entryLinks: [link('Squad')] } });
  expect([army.totals().pts / 2, army.problems()]).toEqual([expected, []]);
});

test("a category's price is paid once, by each force that has a slot for it", () => {
  const categoryEntries = [{ id: 'Taxed', name: 'Taxed', costs: [{ typeId: 'pts', value: 7 }] }];
  const forceEntries = [
    { id: 'Host', name: 'Host', categoryLinks: [{ id: 'slot', name: 'Taxed', targetId: 'Taxed' }] },
    { id: 'Free', name: 'Free' },
  ];
  const army = tinyArmy([entry('Gun', { pts: 10, is: ['Taxed'] })], {
    system: { categoryEntries, forceEntries },
  });
  expect(army.totals().pts).toBe(7);
  army.add('Gun');
  army.add('Gun', army.edit(addForce, { entry: 'Free', catalogueId: 'c' }));
  expect([army.totals().pts, army.problems()]).toEqual([27, []]);
});

test('a repeat by a fraction of the points limit is not one short', () => {
  const repeats = [{ value: 3.3333333333333335, repeats: 1, scope: 'roster', field: 'limit::pts' }];
  const army = tinyArmy([entry('Gun', { modifiers: [modifier('increment', 'pts', 1, { repeats })] })]);
  army.edit(setLimit, 'pts', 1000);
  expect(army.offer('Gun').costs()).toEqual({ pts: 300 });
});

test.each([
  ['profiles.Weapon', ['2', '1', '1']],
  ['entries.profiles.weapon', ['1', '2', '1']],
  ['self.entries.recursive.profiles.Weapon', ['2', '2', '2']],
  ['self.entries.recursive.Sharp.profiles.Weapon', ['1', '1', '2']],
  ['self.entries.recursive.profiles.Armour', ['1', '1', '1']],
])('a modifier that affects %s reaches just those', (affects, expected) => {
  const part = (name, rest = {}) =>
    entry(name, { profiles: [profile('1')], constraints: [limit('min', 1)], ...rest });
  const charm = entry('Charm', { modifiers: [modifier('increment', 'v', 1, { scope: 'parent', affects })] });
  const army = tinyArmy([
    part('Squad', { inside: [part('Model', { inside: [part('Blade', { is: ['Sharp'] })] }), charm] }),
  ]);
  const values = () => ['Squad', 'Model', 'Blade'].map((name) => valueIn(army.find(name)));
  expect(values()).toEqual(['1', '1', '1']);
  army.set(army.find('Squad').id, 'Charm');
  expect(values()).toEqual(expected);
});

test('the first hero of a regiment leads it, and brings its followers out of hiding', () => {
  const hero = entry('Hero', {
    modifiers: [
      modifier('add', 'category', 'Chief', when('lessThan', 1, 'force', 'Chief')),
      modifier('add', 'category', 'Follower', {
        scope: 'force',
        affects: 'entries.Hound',
        ...when('instanceOf', 1, 'self', 'Chief'),
      }),
    ],
  });
  const hound = entry('Hound', {
    modifiers: [modifier('set', 'hidden', true, when('notInstanceOf', 1, 'self', 'Follower'))],
  });
  const army = tinyArmy([hero, hound], { system: { categoryEntries: [{ id: 'Chief', name: 'Chief' }] } });
  expect(army.offer('Hound').hidden).toBe(true);
  const heroes = [army.add('Hero'), army.add('Hero')];
  expect(heroes.map((id) => army.find(id).categories.length)).toEqual([1, 0]);
  expect(army.offer('Hound').hidden).toBe(false);
  expect(army.problems()).toEqual([]);
});

test('all that is in a force is an instance of it, and the list counts its forces at any depth', () => {
  const forceEntries = [
    {
      id: 'Host',
      name: 'Host',
      forceEntries: [{ id: 'Wing', name: 'Wing', constraints: [limit('max', 1, { scope: 'roster' })] }],
    },
  ];
  const pts = (value, condition) => [modifier('increment', 'pts', value, condition)];
  const blade = entry('Blade', {
    constraints: [limit('min', 1)],
    modifiers: pts(1, when('instanceOf', 1, 'parent', 'Host')),
  });
  const army = tinyArmy(
    [
      entry('Squad', {
        inside: [blade],
        modifiers: pts(10, when('equalTo', 2, 'roster', 'any', { field: 'forces' })),
      }),
    ],
    { system: { forceEntries } },
  );
  const wing = army.edit(addForce, { entry: 'Wing', catalogueId: 'c', parent: army.force });
  army.add('Squad', wing);
  army.add('Squad', wing);
  expect([army.totals().pts, army.problems()]).toEqual([22, []]);
});

test('a group of conditions may ask that some number of them pass', () => {
  const conditions = ['A', 'B', 'C'].flatMap((name) => when('atLeast', 1, 'force', name).conditions);
  const modifiers = [
    modifier('set', 'annotation', 'two', {
      conditionGroups: [{ type: 'count', min: 2, max: 2, conditions }],
    }),
  ];
  const army = tinyArmy([entry('A', { modifiers }), entry('B'), entry('C')]);
  const id = army.add('A');
  expect(['B', 'C'].map((name) => army.add(name) && army.find(id).name)).toEqual(['A (two)', 'A']);
});

test("an association's conditions try each candidate, and a query can total the joined units", () => {
  const leads = {
    id: 'leads',
    name: 'Leads',
    max: 1,
    scope: 'force',
    action: 'group',
    ...when('instanceOf', 1, 'self', 'Foot'),
  };
  const cost = modifier(
    'increment',
    'pts',
    5,
    when('atLeast', 1, 'self', 'Flag', { ...DEEP, traverseAssociationGroup: true }),
  );
  const army = tinyArmy([
    entry('Chief', { associations: [leads], modifiers: [cost] }),
    entry('Spears', { is: ['Foot'], inside: [entry('Flag', { constraints: [limit('min', 1)] })] }),
    entry('Riders'),
  ]);
  const [chief, spears, riders] = ['Chief', 'Spears', 'Riders'].map((name) => army.add(name));
  expect(attachmentsOf(army.game, army.list, chief)[0].candidates).toEqual([
    { id: spears, name: 'Spears', attached: false },
  ]);
  army.edit(attach, chief, 'leads', [spears]);
  expect([army.totals().pts, army.problems()]).toEqual([5, []]);
  army.edit(attach, chief, 'leads', [riders]);
  expect([army.totals().pts, army.problems()]).toEqual([0, ['Chief cannot be attached to Riders.']]);
});

test('a list of default amounts makes a stack of each, and gives the first its champion', () => {
  const army = tinyArmy([
    entry('Squad', {
      inside: [
        entry('Model', { defaultAmount: '1, 9,', inside: [entry('Champion', { defaultAmount: '1,0' })] }),
      ],
    }),
  ]);
  const { selections } = army.find(army.add('Squad'));
  expect(selections.map(({ number, selections }) => [number, selections.length])).toEqual([
    [1, 1],
    [9, 0],
  ]);
});

test.each([
  [{ modifiers: [modifier('logarithm', 'pts', 5)] }, 'the modifier "logarithm"'],
  [{ modifiers: [modifier('set', 'pts', 5, when('isPrime', 1, 'force'))] }, 'the condition "isPrime"'],
  [{ modifiers: [modifier('set', 'pts', 5, when('atLeast', 1, 'neighbour'))] }, 'the scope "neighbour"'],
  [{ constraints: [limit('even', 2)] }, 'the limit "even"'],
  [{ entryLinks: [{ id: 'l', name: 'Relics', targetId: 'nowhere' }] }, 'a link to "Relics"'],
  [{ discounts: [{ value: 5 }] }, '"discounts"'],
  [gated(sum('add', ['A', 'B'])), 'the condition "add"'],
  [gated(sum('greater', ['A'])), 'the terms of the condition "greater"'],
  [gated(sum('greater', ['A'], sum('add', ['A', 'B']))), 'the terms of the condition "greater"'],
  [gated(sum('equal', ['A'], sum('or', ['B']))), 'the condition "or" as a number'],
  [gated({ ...sum('or', ['A']), repeats: [{ value: 1 }] }), 'a repeat on the condition "or"'],
])('what is not understood is reported on its unit (%#)', (strange, phrase) => {
  const army = tinyArmy([entry('Odd', strange), entry('Plain')]);
  army.add('Plain');
  const unit = army.add('Odd');
  expect(army.checked().problems).toMatchObject([
    { severity: 'warning', unit, text: expect.stringContaining(phrase) },
  ]);
});

test('groups that double at each level are refused, hidden or not', () => {
  const links = (level) => ['a', 'b'].map((side) => ({ id: `${side}${level}`, targetId: `g${level}` }));
  const sharedSelectionEntryGroups = Array.from({ length: 40 }, (_, level) => ({
    ...{ id: `g${level}`, name: 'Group', entryLinks: level < 39 ? links(level + 1) : [] },
  }));
  const unit = (name, hidden) =>
    entry(name, { selectionEntryGroups: [{ id: `in ${name}`, name: 'All', hidden, entryLinks: links(0) }] });
  const army = tinyArmy([unit('Shy', true), unit('Bold', false)], {
    catalogue: { sharedSelectionEntryGroups },
  });
  for (const name of ['Shy', 'Bold']) expect(() => army.add(name)).toThrow('options in one place');
});

test('costs that feed on each other are reported, and data that contains itself comes to an end', () => {
  const repeats = [{ value: 1, repeats: 1, scope: 'force', field: 'pts' }];
  const again = (targetId) => ({
    entryLinks: [{ id: `to ${targetId}`, targetId, constraints: [limit('min', 1)] }],
  });
  const army = tinyArmy([
    entry('Debt', { pts: 1, modifiers: [modifier('increment', 'pts', 2, { repeats })] }),
    entry('Doll', { selectionEntryGroups: [{ id: 'Box', name: 'Box', ...again('Box') }], ...again('Doll') }),
  ]);
  army.add('Debt');
  expect(army.problems()).toEqual([expect.stringContaining('rules for Debt go round in a circle')]);
  expect(army.find(army.add('Doll')).selections).toHaveLength(1);
});

test('a minimum that is always lifted is a default, and no default rules out an earlier one', () => {
  const most = limit('max', 1);
  const selectionEntries = [
    entry('Pike', { constraints: [most] }),
    entry('Sword', { constraints: [most] }),
    entry('Bow', {
      constraints: [most, limit('min', 1)],
      modifiers: [modifier('set', 'min', 0), modifier('set', 'max', 0, when('atLeast', 1, 'parent', 'Pike'))],
    }),
  ];
  const army = tinyArmy([
    entry('Scout', {
      selectionEntryGroups: [{ id: 'Arms', constraints: [limit('min', 2)], selectionEntries }],
    }),
  ]);
  expect(army.find(army.add('Scout')).selections.map(({ name }) => name)).toEqual(['Bow', 'Sword']);
  expect(army.problems()).toEqual([]);
});

test('default amounts stop at the limit of their group', () => {
  const selectionEntries = ['Pike', 'Sword'].map((name) => entry(name, { defaultAmount: 1 }));
  const army = tinyArmy([
    entry('Scout', {
      selectionEntryGroups: [{ id: 'Arms', constraints: [limit('max', 1)], selectionEntries }],
    }),
  ]);
  expect(army.find(army.add('Scout')).selections.map(({ name }) => name)).toEqual(['Pike']);
});

test('no cost, however large, makes a total overflow', () => {
  const army = tinyArmy([
    entry('Gun', { pts: 1e308 }),
    entry('Cart', { pts: 5, modifiers: [modifier('multiply', 'pts', 1e307)] }),
  ]);
  for (const name of ['Gun', 'Gun', 'Cart']) army.add(name);
  expect(army.totals().pts).toBe(2e15 + 5);
});

test('a minimum of thousands is a problem, and adds nothing', () => {
  const selectionEntries = [entry('Pike', { constraints: [limit('min', 1e9)] })];
  const army = tinyArmy([
    entry('Levy', { constraints: [limit('min', 9999)] }),
    entry('Scout', { selectionEntries }),
  ]);
  expect(army.find(army.add('Scout')).selections).toEqual([]);
  expect(army.find('Levy')).toBeUndefined();
  expect(army.problems()).toHaveLength(2);
});

test('a link for a rule that leads to its own entry gives no rule', () => {
  const army = tinyArmy([entry('Scout', { pts: 5, infoLinks: [{ id: 'self', targetId: 'Scout' }] })]);
  expect(army.find(army.add('Scout')).details()).toMatchObject({ profiles: [], rules: [] });
  expect(army.totals().pts).toBe(5);
});

test.each(['__proto__', 'constructor'])('a type of cost with the id %s is refused', (id) => {
  expect(() => tinyArmy([], { system: { costTypes: [{ id, name: 'pts' }] } })).toThrow('cannot have the id');
});
