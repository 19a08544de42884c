import { expect, test } from 'vitest';
import { parseAssignments } from '#shared/base/assignments';

const choices = ['skilled', 'tough'].map((id) => ({ id, label: id }));
const FIELDS = [
  { type: 'number', id: 'hitOn', label: 'To hit', initial: 5, min: -2, max: 6, suffix: '+' },
  { type: 'toggle', id: 'knockback', label: 'Knockback', initial: false },
  { type: 'pick', id: 'best', label: 'Best', initial: 'tough', choices },
  { type: 'set', id: 'banned', label: 'Banned', initial: [], choices },
  { type: 'text', id: 'motto', label: 'Motto', initial: '' },
];

test.each([
  [['hitOn=4'], { hitOn: 4 }],
  [['hit-on = 4+', 'HIT_ON=-1'], { hitOn: -1 }],
  [['knockback=On'], { knockback: true }],
  [['knockback=false'], { knockback: false }],
  [['best=Skilled'], { best: 'skilled' }],
  [['banned=tough, skilled'], { banned: ['tough', 'skilled'] }],
  [['banned='], { banned: [] }],
  [['motto=a=b'], { motto: 'a=b' }],
])('%j is read', (texts, values) => {
  expect(parseAssignments(FIELDS, texts)).toEqual(values);
});

test.each([
  ['hitOn', 'Write the house rule "hitOn" as NAME=VALUE.'],
  ['knokback=on', 'There is no house rule "knokback". Did you mean "knockback"?'],
  ['weather=wet', 'There is no house rule "weather". There are: hitOn, knockback'],
  ['hitOn=9', 'hitOn must be a whole number from -2 to 6, not "9".'],
  ['hitOn=', 'not ""'],
  ['hitOn=4.5', 'not "4.5"'],
  ['knockback=maybe', 'must be on or off'],
  ['banned=tough,skiled', 'Did you mean "skilled"?'],
])('%s is refused', (text, message) => {
  expect(() => parseAssignments(FIELDS, [text])).toThrow(message);
});
