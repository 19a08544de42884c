import { expect, test } from 'vitest';
import { hundredYearsWar, modern } from '#shared/games/featherstone/featherstone';
import { startingOption } from '#shared/tracker/remembered';
import { battle, of } from '../support/featherstone';

const offered = ({ prompt, log }) => prompt.options[startingOption(prompt, [{ log }])].id;

test.each([
  ['b1', 'long'],
  ['b2', 'short'],
])('after a volley at b1 at long range, the range to %s starts at %s', (target, range) => {
  const game = battle(hundredYearsWar, [of('archers', 5)], [of('archers', 5), of('archers', 5)]);
  game.until('shooter').play('a1', 'b1', 'long', [1], target);
  expect(offered(game)).toBe(range);
});

test('a unit that was under cover from one gun starts under cover from the next', () => {
  const game = battle(modern, [of('lightTank'), of('lightTank')], [of('truck')]);
  game.until('marker').play('a1', 'a2', 'b1');
  expect(offered(game)).toBe('open');
  game.play('cover', [1], 'b1');
  expect(offered(game)).toBe('cover');
});
