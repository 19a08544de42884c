import { expect, test } from 'vitest';
import { Draft } from '../../../../src-renderer/ui/fields/draft.svelte';
import { readNumber } from '../../../../src-renderer/ui/fields/typed-number';

/** The draft of a die's sides, with every value that was committed. */
function sides(when?) {
  const die = { sides: 6, commits: [] };
  const draft = new Draft({
    stored: () => String(die.sides),
    read: (text) => readNumber(text, { min: 2, max: 100 }),
    commit: (value) => die.commits.push((die.sides = value)),
    when,
  });
  const type = (text) => [...text].forEach((_, at) => draft.type(text.slice(0, at + 1)));
  return { die, draft, type };
}

test('a number is committed once, when it is finished', () => {
  const { die, draft, type } = sides();
  type('20');
  expect([die.commits, draft.held]).toEqual([[], '20']);
  expect([draft.commit(), die.commits, draft.held]).toEqual([true, [20], null]);
});

test('no part of a refused number is committed, and it stays until it is dropped', () => {
  const { die, draft, type } = sides();
  type('120');
  expect([draft.commit(), die.commits, draft.text]).toEqual([false, [], '120']);
  expect(draft.fault).toBe('Must be a whole number from 2 to 100.');
  draft.drop();
  expect([draft.text, draft.fault]).toEqual(['6', null]);
});

test('an emptied field is refused only when it is committed', () => {
  const { draft } = sides();
  draft.type('');
  expect(draft.fault).toBeNull();
  expect([draft.commit(), draft.fault]).toEqual([false, expect.stringContaining('Must be')]);
});

test('a value that is committed as it is typed goes back when it is refused, and follows other changes', () => {
  const { die, draft, type } = sides('typed');
  type('120');
  expect([die.commits, draft.commit()]).toEqual([[12, 6], false]);
  draft.type('12 ');
  expect([die.sides, draft.text, draft.held]).toEqual([12, '12 ', null]);
  die.sides = 8;
  expect([draft.text, draft.fault]).toEqual(['8', null]);
});

test('a change made elsewhere is overwritten only by insisting, after being told', () => {
  const { die, draft, type } = sides();
  type('20');
  die.sides = 8;
  expect(draft.fault).toContain('changed to “8” elsewhere');
  expect([draft.commit({ insist: true }), draft.commit(), die.sides]).toEqual([false, false, 8]);
  die.sides = 10;
  expect([draft.commit({ insist: true }), die.sides]).toEqual([false, 10]);
  expect([draft.commit({ insist: true }), die.sides]).toEqual([true, 20]);
});

test.each([
  [' 12 ', {}, 12],
  ['4+', { suffix: '+' }, 4],
  ['150pts', {}, 150],
  ['−2', {}, -2],
  ['１２', {}, 12],
  ['1,5', { step: 0.5 }, 1.5],
  ['.25', { step: 'any' }, 0.25],
])('"%s" is a number', (text, limits, number) => {
  expect(readNumber(text, limits)).toBe(number);
});

test.each(['d6', '150 men', '12 quid', '1e3', '0x10', '1,00,0', '1 2', '-', '', '9'.repeat(400)])(
  'a text that is not all one number is refused: %#',
  (text) => expect(() => readNumber(text, { step: 'any' })).toThrow('Must be a number.'),
);
