import { expect, test } from 'vitest';
import { joust } from '#shared/games/joust/joust';
import { scripted, setupOf } from '../../support/script';

function tilt(red, blue) {
  const setup = setupOf(joust, [[{ name: 'Red', wins: red }], [{ name: 'Blue', wins: blue }]]);
  return Object.assign(scripted(joust, setup), { setup });
}

test('the higher die wins', () => {
  expect(tilt(0, 0).play([3], [4]).result).toEqual({ winner: 1 });
});

test('each past win adds 1, and the log shows it', () => {
  const game = tilt(2, 0).play([3], [4]);
  expect(game.result).toEqual({ winner: 0 });
  expect(joust.game.words(game.setup).note(game.log.at(-1)).text).toBe(
    'Red unhorses Blue, 5 (3 + 2) against 4',
  );
});

test('a tie is thrown again', () => {
  const game = tilt(1, 0).play([3], [4]);
  expect([game.result, game.prompt.side]).toEqual([null, 0]);
  expect(game.play([1], [6]).state).toMatchObject({ passes: 2, winner: 1 });
});

test('the winner has one more win afterwards', () => {
  const game = tilt(2, 5).play([6], [1]);
  expect(joust.game.aftermath(game.state, game.setup)).toEqual([
    { profileId: 'a1', before: { wins: 2 }, after: { wins: 3 } },
    { profileId: 'b1', before: { wins: 5 }, after: { wins: 5 } },
  ]);
});

test('a knight that meets itself keeps the win', () => {
  const game = tilt(0, 0).play([6], [1]);
  game.setup.sides[1].units[0].members[0].profileId = 'a1';
  expect(joust.game.aftermath(game.state, game.setup)).toMatchObject([{ after: { wins: 1 } }]);
});

test('wins corrected between the two dice count', () => {
  expect(tilt(0, 0).play([1]).correct(['wins', 0], 6).play([6]).result).toEqual({ winner: 0 });
});

test('wins below nothing are flagged, and play as none', () => {
  expect(joust.profile.assess({ wins: -2 }, {}).warnings).toMatchObject([{ level: 'illegal' }]);
  expect(tilt(-2, 0).play([2], [1]).result).toEqual({ winner: 0 });
});
