import { expect, test } from 'vitest';
import { stopped } from '#shared/rules/wording';

test.each(['Tough', 'Save 4+', 'Range 24"', 'Blast (3)', '突撃'])('%s is given a full stop', (words) => {
  expect(stopped(words)).toBe(`${words}.`);
});

test.each(['BOOM!', 'Who goes there?', 'Mk. II.', 'Orders:', 'And yet…', '“Charge!”', '突撃！'])(
  '%s has a stop of its own',
  (words) => expect(stopped(words)).toBe(words),
);
