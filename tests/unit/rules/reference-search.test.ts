import { expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { withInitials } from '#shared/base/fields';
import { optionGrid } from '#shared/rules/option-grid';
import { searchReference } from '#shared/rules/reference-search';

const duel = ruleSet('duel');
const reference = duel.reference(withInitials(duel.options));
const rulesOf = (chapters) => chapters.flatMap(({ rules }) => rules);
const group = (name) => duel.options.filter((option) => option.group === name);

test('a search for rulings finds just those, in the order of the reference', () => {
  const rulings = rulesOf(reference).filter(({ source }) => source === 'ruling');
  expect(rulesOf(searchReference(reference, 'rulings'))).toEqual(rulings);
});

test('a search reads tables, and drops chapters that have no match', () => {
  const found = searchReference(reference, 'shooter 5+');
  expect(found).toHaveLength(1);
  expect(rulesOf(found).map(({ id }) => id)).toEqual(['classes']);
});

test('options named for a subject and an aspect make a grid, and others a list', () => {
  const { head, rows } = optionGrid(group('Classes'));
  expect(head).toEqual(['range', 'hits on']);
  expect(rows.map(({ label, options }) => [label, ...options.map(({ initial }) => initial)])).toEqual([
    ['Fighter', 1, 3],
    ['Skirmisher', 4, 4],
    ['Shooter', 8, 5],
  ]);
  expect(optionGrid(group('The strip')).rows.map(({ options }) => options.length)).toEqual([1, 1, 1]);
});
