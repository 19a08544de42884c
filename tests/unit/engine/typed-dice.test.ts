import { expect, test } from 'vitest';
import { atLeast, table } from '#shared/engine/procedure';
import { readTyped } from '#shared/engine/typed-dice';

const four = { type: 'dice', id: 'hit', side: 0, about: {}, count: 4, sides: 6, reading: atLeast(4) };
const attack = { ...four, attempt: { counts: 'wounds', most: 4 } };
const twenties = { ...four, count: 2, sides: 20 };
const sorted = {
  ...four,
  reading: table((face) => (face === 6 ? 'six' : face > 3 ? 'hit' : 'miss'), ['hit', 'six']),
};

test.each([
  ['6421', four, { type: 'faces', faces: [6, 4, 2, 1] }],
  [' 6 4, 2+1 ', four, { type: 'faces', faces: [6, 4, 2, 1] }],
  ['６４２１', four, { type: 'faces', faces: [6, 4, 2, 1] }],
  ['17 3', twenties, { type: 'faces', faces: [17, 3] }],
  ['=3', four, { type: 'reading', value: 3 }],
  ['=1 2 1', sorted, { type: 'reading', value: { miss: 1, hit: 2, six: 1 } }],
  ['#2', attack, { type: 'result', value: 2 }],
])('"%s" is an answer', (text, prompt, answer) => {
  expect(readTyped(prompt, text)).toMatchObject({ is: 'answer', answer });
});

test.each(['', '64', '='])('"%s" waits for more', (text) => {
  expect(readTyped(four, text).is).toBe('partial');
});

test.each([
  ['67', four, 'cannot be a 7'],
  ['0', four, 'cannot be a 0'],
  ['64211', four, 'of 4 dice, and you entered 5'],
  ['six', four, 'Type the number'],
  ['=5', four, 'between 0 and 4'],
  ['=1 2', four, 'Type 1 after ='],
  ['=1 1 1', sorted, 'add up to 4'],
  ['#5', attack, 'from 0 to 4'],
  ['#1', four, 'not part of an attack'],
])('"%s" is refused with its cause', (text, prompt, why) => {
  expect(readTyped(prompt, text)).toMatchObject({ is: 'wrong', why: expect.stringContaining(why) });
});
