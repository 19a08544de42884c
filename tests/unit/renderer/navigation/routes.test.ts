import { expect, test } from 'vitest';
import { href, parseRoute } from '../../../../src-renderer/navigation/routes';

test('a link is read back as it was made, without its empty values', () => {
  const { screen, path, query } = parseRoute(href('play/new', { a: 'x&y?=#ø', b: null }));
  expect([screen, path, [...query]]).toEqual(['play', ['new'], [['a', 'x&y?=#ø']]]);
});

test.each([
  ['', '', []],
  ['#/', '', []],
  ['#/armies/', 'armies', []],
  ['#/armies/100%', 'armies', ['100%']],
])('"%s" is a route', (hash, screen, path) => {
  expect(parseRoute(hash)).toMatchObject({ screen, path });
});
