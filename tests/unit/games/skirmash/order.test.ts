import { describe, expect, test } from 'vitest';
import { skirmash } from '#shared/games/skirmash/skirmash';
import { idle, skirmish, watched } from '../../support/army-games';
import { setupOf } from '../../support/script';

const pair = () => [{}, {}];
const kill = (figure, target) => [figure, 3, 'melee', target, 3];

test('the higher die of the roll-off goes first, and a tie is rolled again', () => {
  const game = watched(skirmash, setupOf(skirmash, [pair(), pair()]));
  expect(game.play([4], [4]).asks()).toEqual(['roll-off', 0]);
  expect(game.play([2], [3]).asks()).toEqual(['activate', 1]);
});

test('a figure that passes its check goes again only after the other side', () => {
  const game = skirmish(pair(), pair()).play(...idle('a1', 4));
  expect([game.asks(), game.offered()]).toEqual([
    ['activate', 1],
    ['b1', 'b2', 'end-game'],
  ]);
  expect(game.play(...idle('b1', 3)).offered()).toEqual(['a1', 'a2', 'end-game']);
});

test('an exhausted figure cannot be picked, and a side cannot pass', () => {
  const game = skirmish(pair(), pair()).play(...idle('a1', 3), ...idle('b1', 6));
  expect(game.offered()).toEqual(['a2', 'end-game']);
  expect(game.unit('a1')).toMatchObject({ status: 'done', tags: ['exhausted'] });
});

describe('the last activations', () => {
  test('give each fresh figure one more, with no check, and then the round ends', () => {
    const game = skirmish([{}], pair()).play(...idle('a1', 1));
    expect([game.asks(), game.view().clock]).toEqual([
      ['last', 1],
      ['Round 1 of 4', 'Last activations'],
    ]);
    expect(game.play(...idle('b2')).offered()).toEqual(['b1', 'decline', 'end-game']);
    expect([game.play(...idle('b1')).prompt.id, game.state.round]).toEqual(['roll-off', 2]);
  });

  test('leave out a figure that is already exhausted', () => {
    const game = skirmish([{}], pair()).play(...idle('a1', 6), ...idle('b1', 1), ...idle('a1', 1));
    expect(game.offered()).toEqual(['b2', 'decline', 'end-game']);
  });

  test('may be declined', () => {
    expect(skirmish([{}], pair()).play(...idle('a1', 1), 'decline').state.round).toBe(2);
  });

  test.each([
    [6, ['a1', 'a2']],
    [1, ['a2']],
  ])('start when the last fresh enemy is killed, and the killer checks: a %i leaves %j', (check, left) => {
    const game = skirmish(pair(), pair()).play(
      ...idle('a1', 6),
      ...idle('b1', 1),
      ...kill('a1', 'b2'),
      'done',
      [check],
    );
    expect([game.asks(), game.offered()]).toEqual([
      ['last', 0],
      [...left, 'decline', 'end-game'],
    ]);
  });
});

test('exhaustion clears between rounds, and wounds stay', () => {
  const game = skirmish([{}], [{}]).play('a1', 3, 'melee', 'b1', 2, 'done', [1], 'decline');
  expect(Object.values(game.state.figures)).toMatchObject([
    { exhausted: false },
    { exhausted: false, wounds: 2 },
  ]);
});

describe('the game', () => {
  const quietRound = [[6], [1], ...idle('a1', 1), 'decline'];

  test('goes after 4 rounds to the side with more kills', () => {
    const game = skirmish([{}], pair()).play(
      ...kill('a1', 'b1'),
      'done',
      [1],
      'decline',
      ...quietRound,
      ...quietRound,
    );
    expect(game.result).toBeNull();
    expect(game.play(...quietRound).result).toEqual({ winner: 0 });
    expect(game.view()).toMatchObject({
      clock: ['Round 4 of 4'],
      verdict: { text: 'After 4 rounds: 1 kill to 0 for Red.' },
      sides: [{ counters: [{ value: 1 }] }, { losses: ['1 of 2 figures'] }],
    });
  });

  test('is drawn on equal kills', () => {
    expect(skirmish([{}], [{}], { rounds: 1 }).play(...idle('a1', 1), 'decline').result).toEqual({
      winner: null,
    });
  });

  test('is lost at once by a side with no figures, even if it has more kills', () => {
    const game = skirmish([{}, {}, {}], [{}])
      .correct(['figures', 'a2', 'wounds'], 3)
      .correct(['figures', 'a3', 'wounds'], 3);
    expect(game.play(...kill('a1', 'b1')).result).toEqual({ winner: 0 });
  });

  test('can be conceded, after a chance to think again', () => {
    const game = skirmish(pair(), pair());
    expect(game.play('end-game', 'open').asks()).toEqual(['activate', 0]);
    expect(game.play('end-game', 'second').result).toEqual({ winner: 1 });
  });

  test('can be ended at any prompt', () => {
    expect(skirmish(pair(), pair()).play('a1').correct(['ending'], 'draw').result).toEqual({ winner: null });
  });
});

describe('berserker', () => {
  const berserk = (red = pair(), blue = pair()) => skirmish(red, blue, { berserker: true });

  test('lets that figure, and no other, go again at once until it fails', () => {
    const game = berserk().play(...idle('a1', 4));
    expect(game.offered()).toEqual(['again', 'hand-over']);
    expect(game.play('again').prompt).toMatchObject({ id: 'actions', about: { figure: 'a1' } });
    expect(game.play(3, 'done', [3]).asks()).toEqual(['activate', 1]);
  });

  test('need not be used, and the figure stays fresh', () => {
    const game = berserk().play(...idle('a1', 4), 'hand-over', ...idle('b1', 1));
    expect(game.offered()).toContain('a1');
  });

  test('still gives one last activation each', () => {
    expect(berserk([{}], [{}]).play(...idle('a1', 1), ...idle('b1')).state.round).toBe(2);
  });
});

test('once: each figure activates one time, with no check', () => {
  const game = skirmish(pair(), pair(), { once: true }).play(...idle('a1'), ...idle('b1'));
  expect(game.offered()).toEqual(['a2', 'end-game']);
  expect(game.play(...idle('a2'), ...idle('b2')).state.round).toBe(2);
});

test('draw: a token for each fresh figure, drawn anew, with no roll-off and the last activations', () => {
  const game = skirmish(pair(), [{}], { activation: 'draw' });
  expect(game.prompt.reading.rows).toEqual(['first', 'first', 'second']);
  expect(game.play([2], ...idle('a1', 1)).prompt.reading.rows).toEqual(['first', 'second']);
  expect(game.play([1]).asks()).toEqual(['activate', 0]);
  expect(game.play(...idle('a2', 1)).asks()).toEqual(['last', 1]);
});

describe('d20', () => {
  const byD20 = (red, blue) => skirmish(red, blue, { activation: 'd20' });
  const rest = (check) => [3, 'done', [check]];

  test('adds Manoeuvre and goes highest first, and only those who tie throw again', () => {
    const game = byD20([{ manoeuvre: 5 }, { manoeuvre: 1 }], pair()).play([10], [14], [13], [2]);
    expect(game.prompt).toMatchObject({ id: 'd20', sides: 20, about: { figure: 'a1', tied: true } });
    expect(game.play([1], [20]).notes('order')).toEqual([{ figures: ['b1', 'a2', 'a1', 'b2'] }]);
  });

  test('lets a side act twice running, and then the fresh throw for a new order', () => {
    const game = byD20(pair(), [{}]).play([20], [19], [1], ...rest(1));
    expect(game.prompt.about.figure).toBe('a2');
    game.play(...rest(6), ...rest(6), [1], [2]);
    expect(game.notes('order').at(-1)).toEqual({ figures: ['b1', 'a2'] });
    expect(game.play(...rest(1)).asks()).toEqual(['last', 0]);
  });

  test('skips a figure that is killed before its go', () => {
    const game = byD20([{}], pair()).play([20], [19], [1], 3, 'melee', 'b1', 3, 'done', [6]);
    expect(game.prompt.about.figure).toBe('b2');
  });
});

describe('the order survives', () => {
  const shooting = () => skirmish(pair(), pair()).play('a1', 4, 'shoot:b1', {}, 2);

  test('the removal of the acting figure: the go passes on, not back', () => {
    const game = shooting().correct(['figures', 'a1', 'wounds'], 3);
    expect([game.asks(), game.state.figures.b1.wounds]).toEqual([['activate', 1], 0]);
  });

  test('the removal of its target: it keeps its actions', () => {
    expect(shooting().correct(['figures', 'b1', 'wounds'], 3).offered()).toEqual([
      'done',
      'melee',
      'move',
      'shoot:b2',
    ]);
  });

  test('any other correction in mid-shot, which keeps the dice already thrown', () => {
    const game = shooting().correct(['figures', 'b1', 'wounds'], 1);
    expect(game.play([6, 1]).state.figures.b1.wounds).toBe(2);
  });

  test('a correction of the actions left, or of whose go it is', () => {
    const game = skirmish(pair(), pair()).play('a1', 4).correct(['activation', 'actions'], 0);
    expect(game.offered()).toEqual(['done', 'melee']);
    expect(game.correct(['active'], 'second').asks()).toEqual(['activate', 1]);
  });

  test('a reinforcement, which ends the last activations', () => {
    const game = skirmish([{}], pair()).play(...idle('a1', 1));
    const unit = { ...game.setup.sides[0].units[0], id: 'a2' };
    expect(game.reinforce(0, unit).asks()).toEqual(['activate', 1]);
    expect(game.play(...idle('b1', 6)).offered()).toEqual(['a2', 'end-game']);
  });
});
