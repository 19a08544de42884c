import { expect, test } from 'vitest';
import { ANY_GAME, anyGame } from '#shared/games/home-made/any-game';
import { BLANK, EXAMPLES } from '#shared/games/home-made/examples';
import { faultsIn } from '#shared/games/home-made/faults';
import { HIT_WOUND_SAVE, RAIDERS, rulesFrom } from '../../support/home-made';
import { setupOf } from '../../support/script';

const forceOf = (rules, units) => setupOf(rules, [units]).sides[0];

test.each([ANY_GAME, BLANK, ...EXAMPLES])('$name has nothing to put right', (definition) => {
  expect(faultsIn(definition)).toEqual([]);
});

test('a model costs its formula and its choices, and the working is shown', () => {
  const rules = rulesFrom(HIT_WOUND_SAVE);
  const { cost, working } = rules.profile.assess(rules.army.kit[1].members[0].stats, {});
  expect([cost, working]).toEqual([25, ['Stat line: 18', 'Rifle: 2', 'Blade: 1', 'Veteran: 2', 'Shield: 2']]);
});

test('each limit that is broken says by how much', () => {
  const limits = [
    { id: 'a', of: 'units', min: 3, max: 5 },
    { id: 'b', of: 'bearers', special: 'cannon', min: 0, max: 1 },
    { id: 'c', of: 'unit-size', min: 5, max: 5 },
  ];
  const rules = rulesFrom({ ...HIT_WOUND_SAVE, limits, pointsLimit: 150 });
  const force = forceOf(rules, [{ specials: ['cannon'], count: 5 }, { specials: ['cannon'] }]);
  const warnings = [rules.army.assess(force), ...force.units.map(rules.army.assessUnit)].flatMap(
    (each) => each.warnings,
  );
  expect(warnings.map(({ text }) => text)).toEqual([
    'An army has 3 to 5 units, and this has 2. Add 1.',
    'An army has at most 1 unit with Cannon, and this has 2. Remove 1.',
    'It costs 18 points more than its limit of 150. Take something out, or raise the limit.',
    'A unit has exactly 5 figures, and this has 1. Add 4.',
  ]);
});

test('a profile that an edit has left behind keeps its values, and is flagged', () => {
  const rules = rulesFrom({ stats: [{ id: 'move', name: 'Move', max: 8, suffix: '″' }] });
  const stats = { move: 12, specials: ['rifle'] };
  expect(rules.profile.card('Scout', stats)).toMatchObject({
    stats: [{ label: 'Move', value: '12″' }],
    flags: ['Move out of range', 'Has something that was removed'],
  });
  expect(rules.profile.fields({}, stats).map(({ id }) => id)).toEqual(['move', 'specials']);
});

test("an imported unit's card holds all of its free-form part, and its cost is not multiplied", () => {
  const force = forceOf(anyGame, [{ ...RAIDERS, name: 'Raiders', count: 2 }]);
  expect(anyGame.army.assess(force).cost).toBe(85);
  expect(anyGame.profile.fields({}, {}, RAIDERS.datasheet)).toEqual([]);
  expect(anyGame.army.unitCard(force.units[0])).toMatchObject({
    subtitle: 'Troops · 2 models',
    cost: '4 PL, 85 pts',
    stats: RAIDERS.datasheet.lines[0].values.map(({ label, value }) => ({ label, value })),
    tables: [
      { title: 'Ranged', head: ['Ranged', 'A', 'AP'], rows: [['2 × Flamer', 'D6', '-1']] },
      { title: 'Melee', rows: [['Axe', '2', '0']] },
    ],
    rules: [{ text: '2 × Flamer' }, { text: 'Infantry' }, { term: 'Stealth', text: 'Hard to <see>.' }],
    tracks: [
      { label: 'Model 1', boxes: 2 },
      { label: 'Model 2', boxes: 2 },
    ],
  });
});
