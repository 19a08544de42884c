import { describe, expect, test } from 'vitest';
import { InputError } from '#shared/base/input-error';
import { playOut } from '#shared/engine/autoplay';
import { goTo, lastEntered, momentsTo, nextEntered } from '#shared/engine/history';
import { additionsIn } from '#shared/engine/umpire';
import { setupOf } from '../support/script';
import { storedGame } from '../support/stored-game';
import { toyGame } from '../support/toy-game';

const setup = setupOf(toyGame(), [[{}], [{}]]);
const start = (seed = 1) => storedGame(toyGame().game, setup, seed);
const answer = (answer) => ({ type: 'answer', answer });
const shoot = answer({ type: 'option', id: 'shoot' });
const aim = (dice) => answer({ type: 'facts', facts: { dice } });
const faces = (...faces) => answer({ type: 'faces', faces });
const correct = (side, to) => ({ type: 'correction', values: [{ path: ['lives', side], from: 3, to }] });

function played(...actions) {
  const game = start();
  actions.forEach(game.act);
  return game;
}

describe('answers', () => {
  test('faces, a reading and a result come to the same', () => {
    const ways = [
      [faces(6, 4), faces(5, 1)],
      [answer({ type: 'reading', value: 2 }), answer({ type: 'reading', value: 1 })],
      [answer({ type: 'result', value: 1 })],
      [faces(6, 4), answer({ type: 'result', value: 1 })],
    ];
    for (const way of ways) expect(played(shoot, aim(2), ...way).present().state.lives).toEqual([3, 2]);
  });

  test.each([
    ['an option that is not offered', [], answer({ type: 'option', id: 'rest' })],
    ['dice for a choice', [], faces(1)],
    ['a roll at a choice', [], { type: 'roll', until: 'rolled' }],
    ['a fact out of range', [shoot], aim(5)],
    ['too few dice', [shoot, aim(2)], faces(6)],
    ['a correction out of range', [], correct(0, 10)],
    [
      'a correction of something undeclared',
      [],
      { type: 'correction', values: [{ path: ['side'], from: 0, to: 1 }] },
    ],
    ['anything once the game is over', [correct(0, 0)], shoot],
  ])('%s is refused, and changes nothing', (_, before, action) => {
    const game = played(...before);
    const stored = JSON.stringify(game.play.game);
    expect(() => game.act(action)).toThrow(InputError);
    expect(JSON.stringify(game.play.game)).toBe(stored);
  });

  test('rolling an attempt stops at the next thing that is not its dice', () => {
    const game = played(shoot, aim(4), { type: 'roll', until: 'step-ends' });
    expect(game.present().prompt).toMatchObject({ id: 'act', side: 1 });
  });

  test('the tracker and playOut throw the same dice for a seed', () => {
    const game = start(99);
    while (!game.present().result) [shoot, aim(2), { type: 'roll', until: 'game-ends' }].forEach(game.act);
    const { state, steps, result } = playOut(toyGame().game, setup, 99);
    expect([game.present().state, game.play.game.steps, game.play.game.result]).toEqual([
      state,
      steps,
      result,
    ]);
  });
});

describe('undo', () => {
  test('goes back to the last thing that a person entered, across a finished step', () => {
    const game = played(shoot, aim(2), faces(6, 6), faces(1, 1));
    game.undo();
    expect(game.present()).toMatchObject({ prompt: { id: 'save' }, state: { lives: [3, 3] } });
    game.redo();
    expect(game.present()).toMatchObject({ prompt: { id: 'act' }, state: { lives: [3, 1] } });
    expect(nextEntered(game.play)).toBeNull();
  });

  test('takes back all the dice of one press, and never re-rolls them', () => {
    const game = played(shoot, aim(4));
    const first = game.act({ type: 'roll', until: 'step-ends' }).steps[0].log;
    game.undo();
    expect(game.present().prompt.id).toBe('hit');
    expect(game.act({ type: 'roll', until: 'step-ends' }).steps[0].log).toEqual(first);
    expect(game.play.game.abandoned).toEqual([]);
  });

  test('reopens a finished game', () => {
    const game = played(shoot, aim(3), answer({ type: 'result', value: 3 }));
    expect(game.play.game.result).toEqual({ winner: 0 });
    game.undo();
    expect(game.play.game.result).toBeNull();
  });

  test('has nothing to take back at the start', () => {
    expect(lastEntered(start().play)).toBeNull();
  });

  test('an abandoned line of play can be brought back, and so can the one that it replaces', () => {
    const game = played(shoot, aim(2), answer({ type: 'result', value: 2 }));
    game.undo();
    game.act(answer({ type: 'result', value: 0 }));
    game.bringBack(0);
    expect(game.present().state.lives).toEqual([3, 1]);
    game.bringBack(0);
    expect(game.present().state.lives).toEqual([3, 3]);
  });

  test('any input can be jumped to, and back from', () => {
    const game = played(shoot, aim(2), faces(6, 6), faces(1, 1), shoot);
    const end = game.play.game.at;
    game.play.game = goTo(game.play, momentsTo(game.play, end)[1].position);
    expect(game.present().prompt.id).toBe('aim');
    game.play.game = goTo(game.play, end);
    expect(game.play.game).toMatchObject({ at: end, steps: 1, tip: null });
  });
});

describe('the umpire', () => {
  test('a correction at the first prompt brings its options up to date', () => {
    expect(played(correct(0, 1)).present().prompt.options).toEqual([{ id: 'shoot' }, { id: 'rest' }]);
  });

  test('a correction in mid-step is logged, and the step goes on from it', () => {
    const game = played(shoot, aim(1), correct(1, 9));
    const [step] = game.act(answer({ type: 'result', value: 1 })).steps;
    expect(step.state.lives).toEqual([3, 8]);
    expect(step.log).toContainEqual({ ...correct(1, 9), opens: true });
  });

  test('a correction that decides the game ends it at once', () => {
    expect(played(shoot, aim(1), correct(0, 0)).play.game.result).toEqual({ winner: 1 });
  });

  test('values corrected together are one undo, and are all refused if one is', () => {
    const both = (first, second) => ({
      type: 'correction',
      values: [...correct(0, first).values, ...correct(1, second).values],
    });
    const game = played(shoot, aim(1));
    expect(() => game.act(both(1, 10))).toThrow(InputError);
    game.act(both(0, 0));
    expect(game.present().state.lives).toEqual([0, 0]);
    game.undo();
    expect(game.present().state.lives).toEqual([3, 3]);
  });

  test('marks and reinforcements stay until they are undone', () => {
    const unit = { ...setup.sides[0].units[0], id: 'late' };
    const game = played({ type: 'marks', unit: 'a1', markers: ['Pinned'], note: 'In the barn' }, shoot, {
      type: 'reinforcement',
      side: 1,
      unit,
    });
    game.reload();
    expect(game.present().state.lives).toEqual([3, 6]);
    expect(game.present().setup.sides[1].units.map(({ id }) => id)).toEqual(['b1', 'late']);
    expect(additionsIn(game.present().state).marks.a1).toEqual({ markers: ['Pinned'], note: 'In the barn' });
    game.undo();
    expect(game.present().setup.sides[1].units).toHaveLength(1);
  });
});

describe('when a rule is corrected after a game was saved', () => {
  const saved = () => played(shoot, aim(2), faces(4, 4), faces(1, 1), shoot, aim(2), faces(4, 4));

  test('finished steps stand, and the first prompt that no longer fits is asked again', () => {
    const game = saved();
    game.play.rules = toyGame({ hitsOn: 5 }).game;
    expect(game.present().unfit).toBe(1);
    game.mend();
    expect(game.present()).toMatchObject({
      unfit: 0,
      state: { lives: [3, 1] },
      prompt: { id: 'hit', reading: { from: 5 } },
    });
  });

  test('a game that still fits is left alone', () => {
    expect(saved().mend()).toBeNull();
  });

  test('a finished game keeps its result', () => {
    const game = played(correct(1, 0));
    game.play.rules = toyGame({ result: () => null }).game;
    expect(game.present().result).toEqual({ winner: 0 });
  });
});

test('what is written for a step does not grow with the game', () => {
  const game = start();
  const sizes = Array.from({ length: 200 }, () => {
    [shoot, aim(1)].forEach(game.act);
    return JSON.stringify(game.act(faces(1))).length;
  });
  expect(sizes.at(-1) - sizes[1]).toBeLessThan(20);
});
