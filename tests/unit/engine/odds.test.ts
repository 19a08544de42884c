import { expect, test } from 'vitest';
import { meanOf } from '#shared/dice/chances';
import { distribution, TooManyPaths } from '#shared/engine/odds';
import { atLeast, choose, roll } from '#shared/engine/procedure';
import { scripted, setupOf } from '../support/script';
import { toyGame, volley } from '../support/toy-game';

test('two dice that each wound a third of the time are binomial', () => {
  expect(distribution(() => volley(2))).toEqual(
    [4 / 9, 4 / 9, 1 / 9].map((chance) => expect.closeTo(chance, 14)),
  );
});

test('sixty dice with saves take one path a pair of readings', () => {
  const paths = (61 * 62) / 2;
  expect(meanOf(distribution(() => volley(60), { mostPaths: paths }))).toBeCloseTo(20, 10);
  expect(() => distribution(() => volley(60), { mostPaths: paths - 1 })).toThrow(TooManyPaths);
});

test('a choice is put to whoever asked for the odds', () => {
  function* gamble() {
    const { id } = yield* choose({ id: 'dice', side: 0 }, [{ id: '1' }, { id: '2' }]);
    return yield* roll({ id: 'hit', side: 0 }, Number(id), atLeast(4));
  }
  expect(distribution(gamble, { decide: () => '2' })).toEqual(
    [0.25, 0.5, 0.25].map((chance) => expect.closeTo(chance, 14)),
  );
  expect(() => distribution(gamble)).toThrow('need an answer to "dice"');
});

test('the odds of an attempt follow the dice already thrown', () => {
  const game = scripted(toyGame(), setupOf(toyGame(), [[{}], [{}]])).play('shoot', { dice: 4 });
  expect(meanOf(distribution(game.prompt.attempt.rest))).toBeCloseTo(4 / 3, 12);
  game.play([6, 1, 1, 1]);
  expect(meanOf(distribution(game.prompt.attempt.rest))).toBeCloseTo(2 / 3, 12);
});
