import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followRename } from '#shared/games/home-made/edits';
import { EXAMPLES } from '#shared/games/home-made/examples';
import { faultsIn } from '#shared/games/home-made/faults';
import { evaluate, mistakeIn } from '#shared/games/home-made/formula/evaluate';
import { keyOf, written } from '#shared/games/home-made/formula/tokens';
import { fuzzing } from '../../support/fuzzing';

const VALUES = {
  Attacks: 3,
  'Weapon Skill': 4,
  'target Toughness': 5,
  'Hit and Run': 1,
  Défense: 2,
  Order: 7,
};
const NAMES = Object.keys(VALUES);
const read = (key) => VALUES[NAMES.find((name) => keyOf(name) === key)] ?? 0;

test.each([
  ['', 0],
  ['1 + 2 * 3', 7],
  ['(1 + 2) × 3 − 1', 8],
  ['10 - 3 - 2', 5],
  ['12 ÷ 3 / 2', 2],
  ['-Attacks * -2', 6],
  ['+1', 1],
  ['weapon  skill + ATTACKS', 7],
  ['Target’s toughness + target.Toughness', 10],
  ['[Hit and Run] + défense + Order', 10],
  ['Attacks > 2 and not Order = 7 or 0', 0],
  ['if(Attacks ≥ 3, 10, 20)', 10],
  ['min(4, Attacks, 9) + max(1, 2) + abs(-1)', 6],
  ['round up(0.1 * 30) + rounddown(2.9) + round(.5)', 6],
])('%s comes to %d', (formula, value) => {
  expect(mistakeIn(formula, NAMES)).toBeNull();
  expect(evaluate(formula, read)).toBe(value);
});

test.each([
  ['2 * Atacks', 'Atacks', /Did you mean "Attacks"/],
  ['4+', '+', /write just 4/],
  ['(1 + 2', '(', /never closed/],
  ['1 + 2)', ')', /never opened/],
  ['2 Attacks', 'Attacks', /sign such as/],
  ['Attacks x Order', 'Attacks x Order', /To multiply/],
  ['* 2', '*', /must come before/],
  ['6"', '"', /no meaning/],
  ['1,5', ',', /0\.5/],
  ['2D6', 'D6', /throws no dice/],
  ['d6 + 1', 'd6', /throws no dice/],
  ['1 + if(1, 2)', 'if(1, 2)', /if\(test, yes, no\)/],
  ['alert(1)', 'alert', /not one of the functions/],
  ['constructor', 'constructor', /Nothing here is called/],
  [`${'('.repeat(17)}1${')'.repeat(17)}`, '(', /16 deep/],
  [`${'-'.repeat(300)}1`, '-', /16 deep/],
  [`${'1+'.repeat(200)}2`, '2', /400 characters/],
])('the mistake in %s is at %s', (formula, marked, message) => {
  const mistake = mistakeIn(formula, NAMES);
  expect(formula.slice(mistake.from, mistake.to)).toBe(marked);
  expect(mistake.message).toMatch(message);
});

test('any text gives a finite number, and any name can be written', () => {
  const pieces = fc.constantFrom(
    ...'1 99999999 . + - * / ( ) , [ ] < = and not if min Attacks é'.split(' '),
    ' ',
  );
  fc.assert(
    fc.property(fc.array(pieces), fc.string(), (parts, name) => {
      expect(Number.isFinite(evaluate(parts.join(''), read))).toBe(true);
      expect(mistakeIn(written(name), [name])).toBeNull();
      expect(mistakeIn(parts.join(name), [name])?.message).not.toBe('');
    }),
    fuzzing(300),
  );
});

test('formulas follow a stat to its new name', () => {
  const before = EXAMPLES[2];
  const stats = before.stats.map((stat) =>
    stat.id === 'save' ? { ...stat, name: 'Cover or armour' } : stat,
  );
  expect(faultsIn({ ...before, stats })).toHaveLength(3);
  const after = followRename({ ...before, stats }, 'Save', 'Cover or armour');
  expect(after.points).toBe('Wounds * (Toughness + 7 - [Cover or armour]) + 7 - Skill');
  expect(after.attacks[0].rolls[2].needs).toBe('[target Cover or armour]');
  expect(faultsIn(after)).toEqual([]);
});
