import { describe, expect, test } from 'vitest';
import { distribution } from '#shared/engine/odds';
import { skirmash } from '#shared/games/skirmash/skirmash';
import { lineUp } from '#shared/rules/line-up';
import { idle, skirmish, watched } from '../../support/army-games';
import { setupOf } from '../../support/script';
import { storedGame } from '../../support/stored-game';

/** Red's first figure has 6 actions. */
const acting = (own = {}, enemy = {}, options = {}) =>
  skirmish([{ manoeuvre: 3, ...own }, {}], [enemy, {}], options).play('a1', 6);
const woundsOf = (game) => game.state.figures.b1.wounds;

test('each point of Manoeuvre is a die: 1–3 one action, 4–5 two, 6 three', () => {
  const game = skirmish([{ manoeuvre: 5 }], [{}]).play('a1', [1, 3, 4, 5, 6]);
  expect(game.says()).toMatch(/has 9 actions/);
});

test('an inch costs an action, and so does part of one', () => {
  const game = acting().play('move', { inches: 2 }, 'move', { inches: 1.25 });
  expect(game.state.activation.actions).toBe(2);
  expect(() => game.play('move', { inches: 2.5 })).toThrow(/from 0 to 2/);
});

test('actions go in any order, and those unspent are lost', () => {
  const game = acting().play('melee', 'b1', 0, 'move', { inches: 1 }, 'shoot:b2', { dice: 2 }, 0, 'move', {
    inches: 1,
  });
  expect([game.state.activation.actions, game.offered()]).toEqual([2, ['done', 'move']]);
  expect(game.play('done', [6], ...idle('b1', 6), 'a1', 3).state.activation.actions).toBe(3);
});

describe('a shot', () => {
  test('has a die for each action spent, at any one enemy, once', () => {
    const game = acting();
    expect(game.offered()).toEqual(['done', 'melee', 'move', 'shoot:b1', 'shoot:b2']);
    expect(game.play('shoot:b1', { dice: 4 }).prompt.count).toBe(4);
    expect(game.play(0).offered()).toEqual(['done', 'melee', 'move']);
  });

  test.each([
    [1, 'none', 2],
    [2, 'none', 3],
    [2, 'soft', 4],
    [2, 'hard', 5],
    [5, 'hard', 6],
    [0, 'none', 2],
  ])("must beat the shooter's own Combat: %i, cover %s, hits on %i", (combat, cover, needs) => {
    expect(acting({ combat }, { combat: 4 }).play('shoot:b1', { cover }).needs()).toEqual([6, needs]);
  });

  test("is saved by beating the target's own Manoeuvre, and each failed save is a wound", () => {
    const game = acting({ combat: 2 }, { manoeuvre: 4 }).play('shoot:b1', { dice: 4, cover: 'soft' });
    expect(game.says()).toBe('a1 throws 4 dice to hit b1: 4+ (Combat 2, soft cover +1)');
    expect(game.play([3, 4, 5, 6]).asks()).toEqual(['save', 1]);
    expect(woundsOf(game.play([1, 4, 5]))).toBe(2);
  });

  test('asks only for cover and dice: no range, and no friend is at risk', () => {
    const game = acting().play('shoot:b1');
    expect(game.prompt.questions.map(({ id }) => id)).toEqual(['cover', 'dice']);
    expect(game.play({}, 0).state.figures.a2.wounds).toBe(0);
  });

  test('from base contact can be forbidden, and then costs nothing', () => {
    const game = acting({}, {}, { shootInContact: 'forbidden' }).play('shoot:b1', { contact: true });
    expect([game.prompt.id, game.state.activation.actions]).toEqual(['act', 6]);
    expect(game.play('shoot:b1', { contact: false }).prompt.id).toBe('hit');
  });

  test('has exact odds, and its result can just be entered', () => {
    const game = acting().play('shoot:b1', { dice: 1 });
    expect(distribution(game.prompt.attempt.rest)).toEqual([0.75, 0.25]);
    expect(woundsOf(game.enterResult(1))).toBe(1);
  });
});

test("melee is free, once: a die for each point of Combat must beat the target's, with no save", () => {
  const game = acting({ combat: 4 }, { combat: 2 }).play('move', { inches: 6 }, 'melee', 'b1');
  expect(game.needs()).toEqual([4, 3]);
  expect([woundsOf(game.play([1, 2, 3, 6])), game.prompt.id]).toEqual([2, 'stamina']);
});

test.each([
  [2, {}, 1, 'ready'],
  [2, {}, 2, 'out'],
  [5, { fixedWounds: true }, 3, 'out'],
  [1, { fixedWounds: true }, 2, 'ready'],
])('Stamina %i under %j, with %i wounds, is %s', (stamina, options, wounds, status) => {
  expect(acting({}, { stamina }, options).play('melee', 'b1', wounds).unit('b1').status).toBe(status);
});

describe('the Stamina check', () => {
  const checking = (stamina, options, wounds = 0) =>
    acting({ stamina }, {}, options).correct(['figures', 'a1', 'wounds'], wounds).play('done');
  const again = [[6], ...idle('b1', 6), ...idle('a1')];

  test.each([
    [3, 3, true],
    [3, 4, false],
    [1, 2, false],
    [5, 5, true],
  ])('must beat Stamina: against %i, a %i exhausts: %s', (stamina, die, exhausted) => {
    expect(checking(stamina).play([die]).state.figures.a1.exhausted).toBe(exhausted);
  });

  test('takes no notice of wounds or of earlier checks', () => {
    expect(
      checking(3, {}, 2)
        .play(...again)
        .needs(),
    ).toEqual([1, 4]);
  });

  test('woundsTire: is at −1 a wound, and can then be beyond any die', () => {
    expect(checking(3, { woundsTire: true }, 2).needs()).toEqual([1, 6]);
    expect(checking(5, { woundsTire: true }, 1).notes('cannot-pass')).toHaveLength(1);
  });

  test('risingStamina: rises with each check of the round, and starts again in the next', () => {
    const game = checking(2, { risingStamina: true });
    expect(
      [game.needs(), game.play(...again).needs(), game.play(...again).needs()].map(([, from]) => from),
    ).toEqual([3, 4, 5]);
    expect(
      game.play([1], ...idle('b1', 1), ...idle('a2', 1), 'decline', [6], [1], ...idle('a1')).needs(),
    ).toEqual([1, 3]);
  });

  test('risingStamina: a natural 6 passes whatever the modifiers', () => {
    const game = checking(5, { risingStamina: true, woundsTire: true }, 4).play(...again, [6]);
    expect(game.state.figures.a1.exhausted).toBe(false);
  });
});

describe('lined up from armies', () => {
  const twins = [{ name: 'Trooper', count: 3 }];
  const setup = lineUp(skirmash, setupOf(skirmash, [twins, twins]));

  test('figures of one name are told apart, and share no wounds', () => {
    const game = watched(skirmash, setup).play([6], [1], 'A', 3, 'melee', 'E');
    expect(game.says()).toMatch(/^Trooper A .* Trooper E/);
    expect(
      game
        .play(2)
        .view()
        .sides[1].units.map(({ tracks }) => tracks[0].left),
    ).toEqual([3, 1, 3]);
  });

  test.each([1, 2, 3, 4, 5])('an activation with a shot takes at most 8 keys (seed %i)', (seed) => {
    const game = storedGame(skirmash.game, setup, seed);
    const space = { type: 'roll', until: 'step-ends' };
    game.act(space);
    const { steps } = game.play.game;
    let keys = 0;
    for (; game.play.game.steps === steps; keys++) {
      const { type, options, questions } = game.present().prompt;
      const facts = Object.fromEntries((questions ?? []).map(({ id, initial }) => [id, initial]));
      const id = (options?.find(({ unit }) => unit) ?? options?.[0])?.id;
      game.act(
        type === 'dice' ? space : { type: 'answer', answer: id ? { type: 'option', id } : { type, facts } },
      );
    }
    expect([...game.steps.values()].at(-1).log.map((line) => line.prompt?.id)).toContain('hit');
    expect(keys).toBeLessThanOrEqual(8);
  });
});
