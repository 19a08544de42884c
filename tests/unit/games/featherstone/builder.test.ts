import { describe, expect, test } from 'vitest';
import { accepts, withInitials } from '#shared/base/fields';
import { ancients, horseAndMusket, hundredYearsWar, modern } from '#shared/games/featherstone/featherstone';
import { optionGrid } from '#shared/rules/option-grid';
import { of } from '../../support/featherstone';
import { setupOf } from '../../support/script';

const RULES = { ancients, hundredYearsWar, horseAndMusket, modern };
const usual = (rules, changes = {}) => withInitials(rules.options, changes);
const force = (rules, units, traits = {}) => ({ ...setupOf(rules, [units, []]).sides[0], traits });
const unitOf = (rules, unit) => force(rules, [unit]).units[0];
const warnings = ({ warnings }) => warnings.map(({ text }) => text);

test.each([
  ['ancients', of('heavyInfantry'), 2],
  ['ancients', of('lightInfantry'), 1],
  ['ancients', of('heavyCavalry'), 3],
  ['ancients', of('lightCavalry'), 2],
  ['ancients', of('elephant'), 10],
  ['ancients', of('chariot'), 6],
  ['hundredYearsWar', of('archers'), 1],
  ['hundredYearsWar', of('crossbowmen'), 1],
  ['hundredYearsWar', of('menAtArms'), 1.5],
  ['hundredYearsWar', of('menAtArms', 1, { shields: true }), 2],
  ['hundredYearsWar', of('knights', 1, { shields: true }), 3],
  ['hundredYearsWar', of('wagon'), 0],
  ['horseAndMusket', of('infantry'), 1],
  ['horseAndMusket', of('cavalry'), 2],
  ['horseAndMusket', of('artillery'), 3],
  ['modern', of('heavyTank'), null],
])('in %s, %j costs %s', (set, unit, points) => {
  const rules = RULES[set];
  expect(rules.army.assessUnit(unitOf(rules, unit), usual(rules)).cost).toBe(points);
});

describe.each(Object.values(RULES))('$id', (rules) => {
  const options = usual(rules);

  test('has a kit with every troop type, and two sound armies of twelve units', () => {
    const types = rules.army.kit.flatMap(({ members }) => members.map(({ stats }) => stats.type));
    expect(new Set(types)).toEqual(new Set(rules.profile.fields(options)[0].choices.map(({ id }) => id)));
    expect(rules.samples.map(({ units }) => units.length)).toEqual([12, 12]);
    for (const sample of rules.samples) {
      const units = sample.units.map((unit) => ({ traits: {}, ...unit }));
      const checks = [
        rules.army.assess({ traits: {}, units }, options),
        ...units.map((unit) => rules.army.assessUnit(unit, options)),
        ...units.flatMap(({ members }) => members.map(({ stats }) => rules.profile.assess(stats, options))),
      ];
      expect(checks.flatMap(warnings)).toEqual([]);
    }
  });

  test('ties each option to one statement of the reference', () => {
    const statements = rules.reference(options).flatMap((chapter) => chapter.rules);
    expect(new Set(statements.map(({ id }) => id)).size).toBe(statements.length);
    expect(statements.flatMap((rule) => rule.options ?? []).sort()).toEqual(
      rules.options.flatMap(({ id, source }) => (source === 'own' ? [] : id)).sort(),
    );
    expect(new Set(rules.options.map(({ id }) => id)).size).toBe(rules.options.length);
  });

  test('has a reference that follows every option', () => {
    const text = (changes) => JSON.stringify(rules.reference(usual(rules, { rifleCover: 'on', ...changes })));
    expect(text({})).not.toMatch(/undefined|NaN/);
    const unheeded = rules.options.filter((option) => {
      const [from, to] =
        option.type === 'pick' ? option.choices.map(({ id }) => id) : [option.initial, option.initial + 1];
      return !accepts(option, to) || text({ [option.id]: from }) === text({ [option.id]: to });
    });
    expect(unheeded.filter(({ source }) => source !== 'own')).toEqual([]);
  });

  test('has its troops edited as a table', () => {
    expect(optionGrid(rules.options.filter(({ group }) => group === 'Troops')).head).toContain('move');
  });
});

test('the kit has 20 foot or 9 troopers, with an officer and a bearer on top', () => {
  const counts = (name) =>
    horseAndMusket.army.kit.find((unit) => unit.name === name).members.map(({ count }) => count);
  expect([counts('Battalion'), counts('Squadron')]).toEqual([
    [20, 1, 1],
    [9, 1, 1],
  ]);
});

test.each([
  ['ancients', 'elephant', ['type', 'weapon']],
  ['hundredYearsWar', 'menAtArms', ['type', 'shields', 'role']],
  ['hundredYearsWar', 'wagon', ['type']],
  ['horseAndMusket', 'artillery', ['type', 'crew']],
  ['modern', 'truck', ['type']],
])('in %s, the fields of %s are %j', (set, type, fields) => {
  expect(RULES[set].profile.fields(usual(RULES[set]), { type }).map(({ id }) => id)).toEqual(fields);
});

test('a gun needs miniatures for its crew, and an off-table gun needs none', () => {
  expect(
    horseAndMusket.army.miniatures({ stats: { type: 'artillery' }, count: 2 }, usual(horseAndMusket)),
  ).toBe(10);
  expect(modern.army.miniatures({ stats: { type: 'heavyGun' }, count: 2 }, usual(modern))).toBe(0);
});

describe('the checks', () => {
  const assess = (rules, units, traits = {}) => rules.army.assess(force(rules, units, traits), usual(rules));

  test('know no points limit until one is set', () => {
    expect(assess(ancients, [of('elephant', 50)])).toMatchObject({ cost: 500, budget: null, warnings: [] });
    expect(warnings(assess(ancients, [of('elephant', 50)], { limit: 480 }))[0]).toContain(
      '20 over its limit of 480',
    );
  });

  test('count a modern army in figures, teams and vehicles', () => {
    const { cost, working } = assess(modern, [of('infantry', 9), of('antiTankTeam'), of('truck', 2)]);
    expect([cost, working]).toEqual([null, ['9 figures', '1 team', '2 vehicles']]);
  });

  test('want an observer for each gun, and for mortars', () => {
    expect(warnings(assess(modern, [of('lightGun', 3), of('observer')]))[0]).toContain('Add 2 observers');
    expect(warnings(assess(modern, [of('mortarTeam')]))[0]).toContain('without an observer');
  });

  test('note a group that is far over 20 points, and mixed troops', () => {
    const unit = unitOf(hundredYearsWar, { members: [of('knights', 10), of('archers', 10)] });
    expect(
      hundredYearsWar.army.assessUnit(unit, usual(hundredYearsWar)).warnings.map(({ rule }) => rule),
    ).toEqual(['mixed', 'groups']);
  });

  test('flag an unknown troop type, on its card too', () => {
    expect(warnings(ancients.profile.assess({ type: 'camel' }, usual(ancients)))[0]).toContain(
      'plays as "Heavy infantry"',
    );
    expect(ancients.profile.card('Camel', { type: 'camel' }, usual(ancients)).flags).toEqual([
      'Unknown troop type',
    ]);
  });

  test('note range bands that are out of order', () => {
    expect(ancients.checkOptions(usual(ancients))).toEqual([]);
    expect(ancients.checkOptions(usual(ancients, { javelinMedium: 2 }))[0].text).toContain('Javelin');
  });
});

describe("a unit's card", () => {
  test('has range bands that follow the house rules, and a box for each figure', () => {
    const [battalion] = horseAndMusket.army.kit;
    const card = horseAndMusket.army.unitCard(
      { traits: {}, ...battalion },
      usual(horseAndMusket, { musketLong: 24 }),
    );
    expect(card.ranges[0].bands.map(({ label, value }) => `${label} ${value}`)).toEqual([
      '6″ −1',
      '12″ −2',
      '24″ −3',
    ]);
    expect(card.tracks.map(({ boxes }) => boxes)).toEqual([20, 2]);
    expect(card.cost).toBe('22 points');
  });

  test('marks our procedure for tank guns as ours', () => {
    const { rules } = modern.army.unitCard(unitOf(modern, of('heavyTank')), usual(modern));
    expect(Object.fromEntries(rules.map(({ term, source }) => [term, source]))).toMatchObject({
      'Tank gun': 'ruling',
      Overrun: 'author',
    });
  });
});

test.each([
  ['ancients', 'shock', 'shock', 'author'],
  ['hundredYearsWar', 'shock', 'shock', 'ruling'],
  ['hundredYearsWar', 'fallBack', 'fall-back', 'ruling'],
  ['hundredYearsWar', 'moraleOn', 'morale-test', 'ruling'],
  ['horseAndMusket', 'meleeGroup', 'melee-dice', 'ruling'],
  ['modern', 'tankGunNeeds', 'shell', 'ruling'],
])('in %s, the option %s and the rule %s are marked "%s"', (set, option, rule, source) => {
  const rules = RULES[set];
  const statements = rules.reference(usual(rules)).flatMap((chapter) => chapter.rules);
  expect(rules.options.find(({ id }) => id === option).source).toBe(source);
  expect(statements.find(({ id }) => id === rule).source).toBe(source);
});
