import { expect, test } from 'vitest';
import { inWordOrder } from '#shared/base/word-order';

test.each([
  ['Albert 3 wins', 'Albert 3 wins'],
  ['אבג 3 wins', 'אבג^ 3 wins'],
  ['אבג דהו, זח (2)', 'אבג דהו, זח^ (2)'],
  ['אבג 3–1 بتث', 'אבג^ 3–1 بتث^'],
  ['אבג · דהו', 'אבג^ · דהו^'],
])('a mark ends each right-to-left passage of %s, once', (text, marked) => {
  const expected = marked.replaceAll('^', '\u200e');
  expect([inWordOrder(text), inWordOrder(expected)]).toEqual([expected, expected]);
});
